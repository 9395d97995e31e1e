// Runs one student's code in one cell again, under today's rules.
import type { AnyRun } from '../../../../components/controls/code/drafts.ts';
import { type Engines, type Exercise, regrade } from '../../../../components/controls/code/exercise.ts';
import type { Cell } from '../../../../components/host/cell.ts';
import { createHost } from '../../../../components/host/host.ts';
import {
  type Work as Debugging,
  work as debugLoop,
  MAIN_CASE,
} from '../../../../components/widgets/debug-loop/work.ts';
import type { Halt } from '../../../engines/halt.ts';
import type { Debugger } from '../../../engines/python/debugger.ts';
import type { CellReview, Definitions } from '../review.ts';
import type { Entries } from '../work-file.ts';
import { codeIn, debuggingIn, exercises } from './code-work.ts';
import { type Mark, markFrom, notRerun } from './mark.ts';

export interface Rerun {
  readonly entries: Entries;
  readonly review: CellReview;
}

/** With the work as the run left it, if it ran to its end. */
export type Remarked = Mark & { readonly work?: unknown };

const CUT_SHORT =
  'The run gave no sign of progress, and was ended. The code may never finish, or this device may have been busy.';

/** A code cell calls the student's own earlier cells, so the host reads their file. */
const cellFor = ({ entries, review }: Rerun): Cell => ({
  ...review.cell,
  host: createHost({ read: (key) => entries.get(key) }),
});

const saysNothingOfTheCode = ({ cause, isStalled }: Halt): boolean =>
  cause === 'stopped' || isStalled === true;

export async function rerunExercise(
  task: Rerun,
  definitions: Definitions,
  engines: Engines,
): Promise<Remarked> {
  const { review } = task;
  const cell = cellFor(task);
  const exercise = exercises[review.cell.widget] as Exercise<AnyRun>;
  const { work, halts } = await regrade(exercise, codeIn(review) ?? {}, cell, engines);
  const mark = markFrom(definitions.get(review.cell.widget)?.assess(work, cell), true);
  const ended = Object.values(halts);
  const unknown = ended.find(saysNothingOfTheCode);
  // The better language counts, so one that was not run matters unless the other has full marks.
  if (unknown && !(mark.kind === 'scored' && mark.score === 1))
    return notRerun(unknown.isStalled ? CUT_SHORT : unknown.message);
  const [limit] = ended;
  return limit && mark.kind !== 'scored'
    ? { kind: 'scored', score: 0, summary: limit.message, work }
    : { ...mark, work };
}

export async function rerunDebugging(
  task: Rerun,
  python: Pick<Debugger, 'grade'>,
  signal: AbortSignal,
): Promise<Remarked> {
  const saved = debuggingIn(task.review) as Debugging;
  const trials = { ...saved.trials };
  for (const [id, record] of Object.entries(saved.trials)) {
    const graded = record.stop ? await python.grade(id, record, signal) : { ...record, imported: undefined };
    if (graded) trials[id] = graded;
    else if (id === MAIN_CASE) return notRerun(CUT_SHORT);
  }
  const work = { ...saved, trials };
  return { ...markFrom(debugLoop.assess(work, cellFor(task)), true), work };
}
