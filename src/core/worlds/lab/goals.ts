// What there is to find out with single calls. One press of Run shows one outcome, and no skill;
// bringing about each outcome on purpose takes knowing which gate or check stops what.
import { type Attempt, isSound, reachedTool } from '../../runtime/attempt.ts';
import { sendCallObject } from '../../runtime/dispatch.ts';
import { begin } from '../../runtime/state.ts';
import { calculatorNames } from '../arithmetic/calculators.ts';
import { calculationFor } from '../arithmetic/task.ts';
import { lookalike } from './faults.ts';
import { replayRecord, type TrialRecord } from './record.ts';
import { labScenario, type TrialOptions } from './scenario.ts';

export interface Goal {
  readonly text: string;
  isMetBy(run: TrialRecord): boolean;
}

function goal(text: string, shows: (attempt: Attempt) => boolean, needsInspecting = false): Goal {
  return {
    text,
    isMetBy(run) {
      const { attempts, inspected } = replayRecord(run);
      return attempts.some((each) => shows(each) && (!needsInspecting || inspected.includes(each.number)));
    },
  };
}

const failsTask = ({ checks }: Attempt): boolean => checks.task === 'fail';

/** A preset's faults put some outcomes out of reach of a first call. Trying the calls shows which. */
export function goalsFor(options: TrialOptions): Goal[] {
  const start = begin(labScenario(options));
  const calculation = options.task ?? calculationFor(options.seed);
  const tries = calculatorNames.flatMap((tool) =>
    [calculation, lookalike(calculation)].map(
      (request) => sendCallObject(start, { tool, arguments: request }).attempt,
    ),
  );
  return [
    tries.some(isSound)
      ? goal('Inspect a result that passes every check', isSound, true)
      : goal('Get a call through both gates', reachedTool),
    goal('Have a call stopped at the permission gate', ({ checks }) => checks.permission === 'fail'),
    goal('Have a call stopped at the schema gate', ({ checks }) => checks.schema === 'fail'),
    ...(tries.some(failsTask) ? [goal('Inspect a result that fails the task check', failsTask, true)] : []),
  ];
}

/** For each goal that any of the runs meets, the first that does. */
export function runsWorthKeeping(goals: readonly Goal[], runs: readonly TrialRecord[]): TrialRecord[] {
  return [...new Set(goals.flatMap(({ isMetBy }) => runs.find(isMetBy) ?? []))];
}
