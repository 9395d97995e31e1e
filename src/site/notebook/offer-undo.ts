// The way back from a change to the whole notebook, or to a whole lesson. It is saved, so it lasts.
import { ignoreDoubleTaps } from '../../../components/host/double-tap.ts';
import { binAt, type Erased } from '../../../components/host/undo.ts';
import { countOf, listOf } from '../../core/text/words.ts';
import { showNotice } from '../page/notice.ts';
import { BIN_KEY } from './format.ts';
import { follow, store } from './page-store.ts';

const bin = binAt(store, BIN_KEY, (key) => /^(cell|trial|answer):/.test(key));

/** Such as "Restores your work in this lesson (2 cells and 1 answer)." */
function describe({ what, before }: Erased): string {
  const idsUnder = (kinds: RegExp): number =>
    new Set(Object.keys(before).flatMap((key) => (before[key] && kinds.exec(key)?.[1]) || [])).size;
  const counts = { cell: idsUnder(/^(?:cell|progress):(.*)/), answer: idsUnder(/^answer:(.*)/) };
  const parts = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? countOf(count, noun) : []));
  return `Restores ${what}${parts.length > 0 ? ` That is ${listOf(parts)}.` : ''}`;
}

/** Makes a change to saved work, then says so and offers to undo it. `what` completes "Restores …". */
export function offerUndo(message: string, change: () => void, what = 'the work that was erased'): void {
  const erased = bin.erase(`${what}.`, () => store.keys().filter((key) => key !== BIN_KEY), change);
  if (!erased) return void showNotice(message);
  const notice = showNotice(message, { label: 'Undo', run: () => bin.restore(erased) });
  const stop = store.subscribe(() => {
    if (bin.has(erased)) return;
    notice.remove();
    stop();
  });
}

function offer(erased: Erased, list: HTMLElement): HTMLElement {
  const button = (textContent: string, run: (erased: Erased) => void): HTMLElement =>
    Object.assign(document.createElement('button'), {
      textContent,
      className: 'button',
      onclick() {
        run(erased);
        list.focus({ preventScroll: true });
      },
    });
  const row = document.createElement('p');
  row.append(
    describe(erased),
    ' ',
    button('Bring my work back', bin.restore),
    ' ',
    button('Forget it', bin.forget),
  );
  return row;
}

/** Keeps `list` filled with what can be undone: all of it, or what touched the lesson called `slug`. */
export function showUndos(list: HTMLElement, slug?: string): void {
  let shown: unknown;
  list.tabIndex = -1;
  ignoreDoubleTaps(list);
  follow(() => {
    if (shown === store.read(BIN_KEY)) return;
    shown = store.read(BIN_KEY);
    const here = bin
      .list()
      .filter(({ before }) => !slug || Object.keys(before).some((key) => key.includes(`:${slug}/`)));
    list.replaceChildren(...here.map((erased) => offer(erased, list)));
  });
}
