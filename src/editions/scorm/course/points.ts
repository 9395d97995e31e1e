// The points of the course's total, scored from the work in this browser.

import { createHost } from '../../../../components/host/host.ts';
import { migrateCell, openCell, readWork } from '../../../../components/host/saved-work.ts';
import type { Outline, OutlineCell } from '../../../site/course/outline-types.ts';
import { readAnswer } from '../../../site/notebook/entries.ts';
import type { Store } from '../../../site/notebook/store.ts';
import type { LoadWork } from '../../../site/work/mount.tsx';
import { firstTryScore, pointsIn, questionsId } from '../../../site/work/total.ts';
import { resultOf } from '../../frame/result.ts';

export interface Point {
  readonly id: string;
  readonly label: string;
  score(): number | undefined;
}

/** The work that the store holds now counts as handed back: its runs of code earn nothing new. */
export async function pointsOf(
  outline: Outline,
  store: Store,
  loadWork: LoadWork,
): Promise<{ points: Point[]; hasWriting(id: string): boolean }> {
  const host = createHost(store);
  // A first try counts even while its question is reset.
  const tries = {
    ...store,
    read: (key: string) => store.read(key) ?? store.read(key.replace(/^answer:/, 'tried:')),
  };
  const counted = pointsIn(outline);
  const writers = new Map<string, () => boolean | undefined>();
  async function ofCell({ id, label, widget, options }: OutlineCell): Promise<Point> {
    const [cell, definition] = [{ host, id, options }, await loadWork(widget)];
    migrateCell(cell, definition, await definition.formatOne?.());
    const resumed = [openCell(cell, definition)];
    writers.set(id, () => definition.writing?.(readWork(cell, definition)).some(({ answer }) => answer));
    return { id, label, score: () => resultOf(cell, definition, resumed).grade };
  }
  const points = outline.flatMap((part) => [
    ...part.cells.map(ofCell),
    {
      id: questionsId(part),
      label: `${part.title}: questions`,
      score: () =>
        part.questions.some(({ id, fingerprint }) => readAnswer(tries, id, fingerprint))
          ? firstTryScore(part, tries)
          : undefined,
    },
  ]);
  return {
    points: (await Promise.all(points)).filter(({ id }) => counted.includes(id)),
    hasWriting: (id) => writers.get(id)?.() === true,
  };
}
