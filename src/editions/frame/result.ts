// What a cell's work is worth, when some of it was handed back by a host and has not been run here.

import type { Cell, WorkDefinition } from '../../../components/host/cell.ts';
import type { Report } from '../../../components/host/host.ts';
import { mapWork, type Opened, openCell, standingOf } from '../../../components/host/saved-work.ts';
import { scoreIn } from '../../core/rounds/report.ts';
import { percent } from '../../core/text/words.ts';

export interface Result {
  /** As the widget shows it. */
  readonly report: Report | undefined;
  /** From 0 to 1: the score that needs nothing to be taken on trust, if there is one. */
  readonly grade: number | undefined;
}

/** The best score that a host has been sent. */
export type Best = Pick<Report, 'score' | 'summary'>;

/** `resumed` is each copy of the work that was handed back. */
export function resultOf<Work>(
  cell: Cell,
  definition: WorkDefinition<Work>,
  resumed: readonly Opened<Work>[],
): Result {
  const opened = openCell(cell, definition);
  const arrived = resumed.flatMap(({ current, best }) => (best ? [current, best] : current));
  const distrusted = (work: Work): Work =>
    arrived.reduce((now, each) => definition.distrust?.(now, each.work) ?? now, work);
  return {
    report: standingOf(cell, definition, opened),
    grade: scoreIn(standingOf(cell, definition, mapWork(opened, distrusted))),
  };
}

export function resultInWords({
  report,
  grade = -1,
  state: { best },
}: Result & { state: { best: Best } }): string {
  if (best.score > Math.max(grade, 0))
    return `Best so far: ${percent(best.score)}, which the work as it stands has not earned here. ${best.summary}`;
  return report
    ? `${grade < 0 ? 'No score yet' : `Score: ${percent(grade)}`}. ${report.summary}`
    : 'No result yet.';
}
