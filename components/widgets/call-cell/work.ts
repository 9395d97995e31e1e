import * as z from 'zod/mini';
import { rulesOf } from '../../../src/core/rounds/rules.ts';
import { isSound } from '../../../src/core/runtime/attempt.ts';
import { goalsFor } from '../../../src/core/worlds/lab/goals.ts';
import { replayRecord, type TrialRecord, trialRecordSchema } from '../../../src/core/worlds/lab/record.ts';
import { optionsProblem } from '../../../src/core/worlds/lab/scenario.ts';
import type { Cell, WorkDefinition } from '../../host/cell.ts';
import type { Report } from '../../host/host.ts';
import { fitsOptions, freshTrial, readTrial } from '../../host/shared-trial.ts';

const schema = z.strictObject({
  draft: z.optional(z.string()),
  /** A run for each goal that has been met. Absent until the first run, and under rules 1. */
  found: z.optional(z.array(trialRecordSchema)),
  /** The run that earned full marks under rules 1, which exploring must not take away. */
  earned: z.optional(trialRecordSchema),
});
export type Work = z.infer<typeof schema>;

export function progressOf({ found = [] }: Work, { options }: Cell): { text: string; isMet: boolean }[] {
  const runs = found.filter((run) => fitsOptions(run, options));
  return goalsFor(freshTrial(options)).map(({ text, isMetBy }) => ({ text, isMet: runs.some(isMetBy) }));
}

/** Rules 1 graded the last call alone. */
function reportOnOneCall(record: TrialRecord | undefined): Report | undefined {
  const attempt = record && rulesOf(record) === 1 && replayRecord(record).attempts.at(-1);
  if (!attempt) return undefined;
  const passed = isSound(attempt);
  return {
    done: true,
    score: Number(passed),
    summary: `A call ${passed ? 'passed' : 'did not pass'} every check.`,
  };
}

/** What to save as `earned` before the trial is replaced. */
export function earnedBy({ found, earned }: Work, record: TrialRecord): TrialRecord | undefined {
  return earned ?? (!found && reportOnOneCall(record)?.score ? record : undefined);
}

export const work: WorkDefinition<Work> = {
  schema,
  initial: {},
  optionsProblem: (options) => optionsProblem(freshTrial(options)),
  assess(saved, cell) {
    const record = readTrial(cell);
    if (!saved.found && !record?.moves.length) return undefined;
    const underRules1 = reportOnOneCall(saved.found ? saved.earned : record);
    if (underRules1) return underRules1;
    const goals = progressOf(saved, cell);
    const met = goals.filter(({ isMet }) => isMet).length;
    return {
      // One run is all that a lesson asks for. A grade takes every outcome.
      done: true,
      ...(met < goals.length && { ungraded: true }),
      ...(!saved.found?.some((run) => replayRecord(run).attempts[0]?.checks.schema === 'fail') && {
        unsettled: true,
      }),
      score: met / goals.length,
      summary: `${met} of ${goals.length} outcomes found.`,
    };
  },
};
