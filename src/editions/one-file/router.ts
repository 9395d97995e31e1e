// Shows one page at a time. The others are kept out of the document, since ids repeat from page to page.
import { type Address, hashFor, readAddress } from './address.ts';

const NOT_FOUND = '404.html';

/** References follow technical mode, even on a page that was out of the document when it changed. */
function followTechnicalMode(page: HTMLElement, wasTechnical: boolean | undefined): void {
  const isTechnical = document.documentElement.hasAttribute('data-technical');
  if (isTechnical === wasTechnical) return;
  for (const reference of page.querySelectorAll('details[data-reference]'))
    reference.toggleAttribute('open', isTechnical);
}

function markNavigation(path: string): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.masthead nav a')) {
    const to = readAddress(link.hash);
    link.ariaCurrent = path.startsWith(to.path || to.anchor) ? 'true' : null;
  }
}

export function startRouter(
  main: HTMLElement,
  pages: ReadonlyMap<string, HTMLElement>,
  onShow: (address: Address) => void,
): void {
  const technicalWhenLeft = new Map<Element | null, boolean>();
  const scrolls = new Map<number, number>();
  let path: string | undefined;
  let visit = 0;

  function show({ type }: Pick<Event, 'type'>): void {
    const isOnPage = path !== undefined && /^#[^/]/.test(location.hash);
    const hash = isOnPage ? hashFor(path + location.hash) : location.hash;
    const address = readAddress(hash);
    const page = pages.get(address.path) ?? pages.get(NOT_FOUND);
    if (!page) return;

    // Each entry in the browser's history is numbered, so Back returns to where the reader was.
    scrolls.set(visit, scrollY);
    const returning = type === 'popstate' ? scrolls.get(history.state?.visit) : undefined;
    visit = history.state?.visit ?? Math.random();
    history.replaceState({ visit }, '', hash || undefined);

    if (address.path !== path) {
      technicalWhenLeft.set(main.firstElementChild, document.documentElement.hasAttribute('data-technical'));
      followTechnicalMode(page, path === undefined ? undefined : technicalWhenLeft.get(page));
      main.replaceChildren(page);
      document.title = page.dataset.title ?? '';
      markNavigation(address.path);
    }
    const target = document.getElementById(address.anchor);
    target?.closest('details')?.toggleAttribute('open', true);
    if (path !== undefined || target) {
      const focused = target ?? main;
      if (!focused.hasAttribute('tabindex')) focused.tabIndex = -1;
      focused.focus({ preventScroll: true });
    }
    path = address.path;
    onShow(address);
    if (returning === undefined && target) target.scrollIntoView();
    else scrollTo(0, returning ?? 0);
  }

  history.scrollRestoration = 'manual';
  addEventListener('popstate', show);
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    const isPlain = !event.ctrlKey && !event.metaKey && !event.shiftKey;
    if (link?.href !== location.href || !isPlain) return;
    // The address will not change, so the browser would neither scroll nor tell us.
    event.preventDefault();
    show(event);
  });
  show({ type: 'load' });
}
