// Runs one student's code in one cell again, by the rules that it was first run under.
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
import type { CellReview, Definitions } from '../../work/review.ts';
import type { HandIn } from '../intake/hand-in.ts';
import { codeIn, debuggingIn, exercises, ranUnderRules1 } from './code-work.ts';
import { type Mark, markFrom, notRerun } from './mark.ts';

export interface Rerun {
  readonly handIn: HandIn;
  readonly review: CellReview;
}

const CUT_SHORT =
  'The run gave no sign of progress, and was ended. The code may never finish, or this device may have been busy.';

/** A code cell calls the student's own earlier cells, so the host reads their file. */
const cellFor = ({ handIn, review }: Rerun): Cell => ({
  ...review.cell,
  host: createHost({ read: (key) => handIn.entries.get(key) }),
});

const saysNothingOfTheCode = ({ cause, isStalled }: Halt): boolean =>
  cause === 'stopped' || isStalled === true;

const underRules1 = (exercise: Exercise<AnyRun>): Exercise<AnyRun> => ({
  ...exercise,
  async prepare(sitting) {
    const { job, record } = await exercise.prepare(sitting);
    const isOld = job.exercise === 'controller' && sitting.language === 'javascript';
    return { job: isOld ? { ...job, rules: 1 } : job, record };
  },
});

export async function rerunExercise(task: Rerun, definitions: Definitions, engines: Engines): Promise<Mark> {
  const { review } = task;
  const cell = cellFor(task);
  const exercise = exercises[review.cell.widget] as Exercise<AnyRun>;
  const { work, halts } = await regrade(
    ranUnderRules1(review) ? underRules1(exercise) : exercise,
    codeIn(review) ?? {},
    cell,
    engines,
  );
  const mark = markFrom(definitions.get(review.cell.widget)?.assess(work, cell), true);
  const ended = Object.values(halts);
  const unknown = ended.find(saysNothingOfTheCode);
  // The better language counts, so one that was not run matters unless the other has full marks.
  if (unknown && !(mark.kind === 'scored' && mark.score === 1))
    return notRerun(unknown.isStalled ? CUT_SHORT : unknown.message);
  const [limit] = ended;
  return limit && mark.kind !== 'scored' ? { kind: 'scored', score: 0, summary: limit.message } : mark;
}

export async function rerunDebugging(
  task: Rerun,
  python: Pick<Debugger, 'grade'>,
  signal: AbortSignal,
): Promise<Mark> {
  const saved = debuggingIn(task.review) as Debugging;
  const trials = { ...saved.trials };
  for (const [id, record] of Object.entries(saved.trials)) {
    const graded = record.stop ? await python.grade(id, record, signal) : { ...record, imported: undefined };
    if (graded) trials[id] = graded;
    // Under the first rules the extra cases were part of the score.
    else if (id === MAIN_CASE || !record.rules) return notRerun(CUT_SHORT);
  }
  return markFrom(debugLoop.assess({ ...saved, trials }, cellFor(task)), true);
}
