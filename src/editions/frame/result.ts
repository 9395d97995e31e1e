// What a cell's work is worth, when some of it was handed back by a host and has not been run here.

import type { Cell, WorkDefinition } from '../../../components/host/cell.ts';
import type { Report } from '../../../components/host/host.ts';
import { mapWork, type Opened, openCell, standingOf } from '../../../components/host/saved-work.ts';
import { scoreIn } from '../../core/rounds/report.ts';

export interface Result {
  /** As the widget shows it. `done` means that its score is a grade, earned here or replayed here. */
  readonly report: Report | undefined;
  /** Whether that score rests on a run from an earlier visit, which is then only repeated back to the host. */
  readonly isRecalled: boolean;
  /** From 0 to 1: the score that needs nothing to be taken on trust, if there is one. */
  readonly grade: number | undefined;
}

/** `resumed` is the work as the host handed it back, if it did. */
export function resultOf<Work>(cell: Cell, definition: WorkDefinition<Work>, resumed?: Opened<Work>): Result {
  const opened = openCell(cell, definition);
  const arrived = [resumed?.current, resumed?.best].flatMap((each) => each ?? []);
  const distrusted = (work: Work): Work =>
    arrived.reduce((now, each) => definition.distrust?.(now, each.work) ?? now, work);
  const shown = standingOf(cell, definition, opened);
  const checked = standingOf(cell, definition, mapWork(opened, distrusted));
  const isRecalled = shown?.score !== checked?.score;
  return {
    report: shown && (isRecalled || shown.ungraded) ? { ...shown, done: false } : shown,
    isRecalled,
    grade: scoreIn(checked),
  };
}

export function resultInWords({ report, isRecalled }: Result): string {
  if (!report) return 'No result yet.';
  const score = `${Math.round(report.score * 100)}%`;
  if (report.earlier) return `Recorded score: ${score}. ${report.summary}`;
  return isRecalled
    ? `Recorded score: ${score}, from an earlier visit and not run again here. ${report.summary}`
    : `Score: ${score}${report.done ? '' : ' so far'}. ${report.summary}`;
}
