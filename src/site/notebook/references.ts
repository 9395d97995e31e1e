// Technical references open by the header's switch, by a link to them, and for printing.
import { TECHNICAL_KEY } from '../../core/saved/format.ts';
import { follow, store } from './page-store.ts';
import { goLive } from './waiting.ts';

const references = (): HTMLDetailsElement[] => [
  ...document.querySelectorAll<HTMLDetailsElement>('details[data-reference]'),
];

/** A reference, or a folded cell. */
function openLinkedFold(): void {
  const fold = document.getElementById(location.hash.slice(1))?.closest('details');
  if (!fold || fold.open) return;
  fold.open = true;
  fold.scrollIntoView();
}

function startSwitch(toggle: HTMLElement): void {
  const root = document.documentElement;
  const isOn = (): boolean => store.read(TECHNICAL_KEY) === true;
  toggle.addEventListener('click', () => store.write(TECHNICAL_KEY, !isOn()));
  follow(() => {
    toggle.ariaChecked = String(isOn());
    if (isOn() === root.hasAttribute('data-technical')) return;
    root.toggleAttribute('data-technical', isOn());
    for (const reference of references()) reference.open = isOn();
  });
  goLive(toggle);
}

export function startReferences(): void {
  const toggle = document.querySelector<HTMLElement>('[data-technical-switch]');
  if (toggle) startSwitch(toggle);

  openLinkedFold();
  addEventListener('hashchange', openLinkedFold);

  let openedForPrint: HTMLDetailsElement[] = [];
  addEventListener('beforeprint', () => {
    openedForPrint = references().filter(({ open }) => !open);
    for (const reference of openedForPrint) reference.open = true;
  });
  addEventListener('afterprint', () => {
    for (const reference of openedForPrint) reference.open = false;
  });
}
