// A reader's code, or a whole class's, in the browser's sandboxes. The three engines work side by side, each through its own queue.
import { openGrader } from '../../../../components/controls/code/exercise.ts';
import { type Asset, loadModule } from '../../../engines/assets.ts';
import type { Grader } from '../../../engines/grader.ts';
import { type Halt, halt } from '../../../engines/halt.ts';
import type { Progress } from '../../../engines/python/download.ts';
import type { Definitions } from '../review.ts';
import { engineFor } from './code-work.ts';
import { notRerun } from './mark.ts';
import { type Remarked, type Rerun, rerunDebugging, rerunExercise } from './rerun-cell.ts';

export interface Sitting {
  readonly asset: Asset;
  readonly definitions: Definitions;
  readonly signal: AbortSignal;
  onMark(task: Rerun, mark: Remarked): void;
  onPython(progress: Progress): void;
  /** An engine could not be had. Its cells stay as not rerun. */
  onProblem(problem: string): void;
}

interface Lane {
  run(task: Rerun): Promise<Remarked>;
  close(): void;
}

const NO_PYTHON =
  'Python could not be started. Check your connection. To grade offline, first save it with “Save Python for offline use” in lesson 5.';

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

async function exerciseLane({ asset, definitions, signal, onPython, onProblem }: Sitting): Promise<Lane> {
  const { grade, close } = await openGrader(asset);
  // A missing engine is asked for once, and does not cost a student the language that can be run.
  const missing = new Map<string, Halt>();
  const grader: Grader = {
    close,
    grade: async (language, ...rest) =>
      missing.get(language) ??
      grade(language, ...rest).catch((error) => {
        const absence = { ...halt('stopped', false), message: messageOf(error) };
        missing.set(language, absence);
        if (!signal.aborted) onProblem(language === 'python' ? NO_PYTHON : absence.message);
        return absence;
      }),
  };
  return { close, run: (task) => rerunExercise(task, definitions, { grader, signal, onPython }) };
}

async function debuggingLane({ asset, signal, onPython, onProblem }: Sitting): Promise<Lane> {
  const { createDebugger } = await loadModule<typeof import('../../../engines/python/debugger.ts')>(
    asset,
    'engines/debugger.js',
  );
  let missing: string | undefined;
  const python = createDebugger(asset, ({ progress, problem }) => {
    missing ??= problem;
    if (progress) onPython(progress);
    if (problem && !signal.aborted) onProblem(NO_PYTHON);
  });
  return {
    close: python.close,
    async run(task) {
      const mark = missing ? undefined : await rerunDebugging(task, python, signal);
      return mark && !missing ? mark : notRerun('Python could not be started.');
    },
  };
}

async function work(
  tasks: readonly Rerun[],
  open: (sitting: Sitting) => Promise<Lane>,
  sitting: Sitting,
): Promise<void> {
  if (tasks.length === 0) return;
  const { signal, onMark, onProblem } = sitting;
  const lane = await open(sitting).catch((error) => void onProblem(messageOf(error)));
  if (!lane) return;
  for (const task of tasks) {
    if (signal.aborted) break;
    const mark = await lane.run(task).catch((error) => notRerun(messageOf(error)));
    if (!signal.aborted) onMark(task, mark);
  }
  lane.close();
}

export async function rerunAll(tasks: readonly Rerun[], sitting: Sitting): Promise<void> {
  const needing = (engine: ReturnType<typeof engineFor>): Rerun[] =>
    tasks.filter(({ review }) => engineFor(review) === engine);
  await Promise.all([
    work(needing('debugger'), debuggingLane, sitting),
    work(needing('python'), exerciseLane, sitting),
    work(needing('javascript'), exerciseLane, sitting),
  ]);
}
