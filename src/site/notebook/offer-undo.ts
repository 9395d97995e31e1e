// The way back from a change to a whole lesson, or from an import. It is the cells' own undo, with a wider reach.

import { h, render } from 'preact';
import { ignoreDoubleTaps } from '../../../components/host/double-tap.ts';
import { followTranslation } from '../../../components/host/translation.ts';
import { UndoList } from '../../../components/host/UndoList.tsx';
import type { Erased } from '../../../components/host/undo.ts';
import { countOf, listOf } from '../../core/text/words.ts';
import { showNotice } from '../page/notice.ts';
import { follow, store } from './page-store.ts';
import { notebookBin } from './reset.ts';

const bin = notebookBin(store);

/** Such as "your work in this lesson. That is 2 cells and 1 answer." */
function describe({ what, before }: Erased): string {
  const idsUnder = (kinds: RegExp): number =>
    new Set(Object.keys(before).flatMap((key) => (before[key] && kinds.exec(key)?.[1]) || [])).size;
  const counts = { cell: idsUnder(/^(?:cell|progress):(.*)/), answer: idsUnder(/^answer:(.*)/) };
  const parts = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? countOf(count, noun) : []));
  return parts.length > 0 ? `${what} That is ${listOf(parts)}.` : what;
}

/** Says what has been done, and offers to undo it for as long as that erasure is in the bin. */
export function offerUndo(message: string, erased: Erased | undefined): void {
  const notice = showNotice(message, erased && { label: 'Undo', run: () => bin.restore(erased) });
  if (!erased) return;
  const stop = store.subscribe(() => {
    if (JSON.stringify(bin.list()[0]) === JSON.stringify(erased)) return;
    notice.remove();
    stop();
  });
}

/** Keeps `list` filled with what can be undone: all of it, or what touched the lesson called `slug`. */
export function showUndos(list: HTMLElement, slug?: string): void {
  list.tabIndex = -1;
  ignoreDoubleTaps(list);
  followTranslation(list);
  const isHere = ({ before }: Erased): boolean =>
    !slug || Object.keys(before).some((key) => key.includes(`:${slug}/`));
  const here = {
    ...bin,
    list: () =>
      bin
        .list()
        .filter(isHere)
        .map((each) => ({ ...each, what: describe(each) })),
  };
  follow(() =>
    render(
      h(UndoList, { bin: here, button: 'button', announce: () => list.focus({ preventScroll: true }) }),
      list,
    ),
  );
}
