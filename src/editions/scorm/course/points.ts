// The points of the course's total, scored from the work in this browser.

import { loadWork } from 'virtual:widgets';
import { createHost } from '../../../../components/host/host.ts';
import { migrateCell, openCell } from '../../../../components/host/saved-work.ts';
import type { Outline, OutlineCell } from '../../../site/course/outline-types.ts';
import { readAnswer } from '../../../site/notebook/entries.ts';
import type { Store } from '../../../site/notebook/store.ts';
import { firstTryScore, pointsIn, questionsId } from '../../../site/work/total.ts';
import { resultOf } from '../../frame/result.ts';

export interface Point {
  readonly id: string;
  readonly label: string;
  score(): number | undefined;
}

/** The work that the store holds now counts as handed back: its runs of code earn nothing new. */
export async function pointsOf(outline: Outline, store: Store): Promise<Point[]> {
  const host = createHost(store);
  async function ofCell({ id, label, widget, options }: OutlineCell): Promise<Point> {
    const [cell, definition] = [{ host, id, options }, await loadWork(widget)];
    migrateCell(cell, definition, await definition.formatOne?.());
    const resumed = openCell(cell, definition);
    return { id, label, score: () => resultOf(cell, definition, resumed).grade };
  }
  const counted = pointsIn(outline);
  const points = outline.flatMap((part) => [
    ...part.cells.filter(({ id }) => counted.includes(id)).map(ofCell),
    {
      id: questionsId(part),
      label: `${part.title}: questions`,
      score: () =>
        part.questions.some(({ id, fingerprint }) => readAnswer(store, id, fingerprint))
          ? firstTryScore(part, store)
          : undefined,
    },
  ]);
  return (await Promise.all(points)).filter(({ id }) => counted.includes(id));
}
