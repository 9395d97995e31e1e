// A block marked `data-waits` is drawn before its script arrives. These keep that gap from showing.
import { ENTRY_PREFIX, HEIGHTS_PREFIX } from './prefixes.ts';

const WAITING = '[data-waits]:not([data-live]), [data-resting]';
const LIVE_EVENT = 'notebook:live';

const heightsKey = (): string => `${HEIGHTS_PREFIX}${location.pathname}`;

/** Restored work may have a part that is still being fetched. Its reserved height lasts until that is in. */
function holdWhileBusy(block: HTMLElement): void {
  if (block.toggleAttribute('data-held', !!block.querySelector('[aria-busy]')))
    requestAnimationFrame(() => holdWhileBusy(block));
}

export function goLive(block: HTMLElement): void {
  holdWhileBusy(block);
  block.dataset.live = '';
  delete block.dataset.resting;
  block.dispatchEvent(new Event(LIVE_EVENT));
}

/** A resting cell answers, though its first answer waits for its code. */
export function rest(block: HTMLElement): void {
  Object.assign(block.dataset, { live: '', resting: '' });
}

/** Holds clicks and typing that come too early, and plays them again when the block is live. */
export function holdEarlyInput(): void {
  for (const type of ['click', 'input', 'change']) {
    const hold = ({ target }: Event): void => {
      const control = (target as Element).closest?.<HTMLInputElement>(
        type === 'click' ? 'button' : 'input, select, textarea',
      );
      if (!control) return;
      // A resting cell that meets this before its script has come must not go on resting.
      control.closest('[data-rests]')?.removeAttribute('data-rests');
      const { value, checked } = control;
      const again = (): void => {
        if (type === 'click') control.click();
        else Object.assign(control, { value, checked }).dispatchEvent(new Event(type, { bubbles: true }));
      };
      // Each waits its turn, so that it meets the page as the one before it left it.
      control.closest(WAITING)?.addEventListener(LIVE_EVENT, () => setTimeout(again), { once: true });
    };
    addEventListener(type, hold, true);
  }
}

/** Notes the height of each block that saved work has changed, as the reader leaves. */
export function rememberHeights(hasWork: (block: HTMLElement) => boolean): void {
  const blocks = [...document.querySelectorAll<HTMLElement>('[data-waits][data-live]')].filter(hasWork);
  const heights = blocks.map((block) => [block.dataset.waits, block.getBoundingClientRect().height]);
  try {
    if (heights.length === 0) localStorage.removeItem(heightsKey());
    else localStorage.setItem(heightsKey(), JSON.stringify([innerWidth, heights]));
  } catch {
    // Without storage there is no work to restore either.
  }
}

/**
 * Keeps each cell with saved work blank until that work is back, and at its height if that was noted at this width.
 * If the work never comes, the cell shows.
 */
export function reserveHeights(): void {
  const [width, heights]: [number, [string, number][]] = JSON.parse(
    localStorage.getItem(heightsKey()) ?? '[]',
  );
  const blank = (name: string, size = ''): string =>
    `[data-waits="${CSS.escape(name)}"]:is(:not([data-live]),[data-held]){${size}animation:waiting 5s}`;
  const rules = [
    ...Object.keys(localStorage)
      .flatMap((key) => key.split(`${ENTRY_PREFIX}cell:`)[1] ?? [])
      .map((id) => blank(id)),
    ...(width === innerWidth ? heights : []).map(([name, height]) =>
      blank(name, `min-height:${Number(height)}px;max-height:${Number(height)}px;`),
    ),
  ];
  document.head.append(Object.assign(document.createElement('style'), { textContent: rules.join('') }));
}
