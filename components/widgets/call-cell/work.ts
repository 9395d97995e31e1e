import * as z from 'zod/mini';
import { goalsFor } from '../../../src/core/worlds/lab/goals.ts';
import { replayRecord, trialRecordSchema } from '../../../src/core/worlds/lab/record.ts';
import { optionsProblem } from '../../../src/core/worlds/lab/scenario.ts';
import type { Cell, WorkDefinition } from '../../host/cell.ts';
import { fitsOptions, freshTrial, readTrial } from '../../host/shared-trial.ts';

const schema = z.strictObject({
  draft: z.optional(z.string()),
  /** A run for each goal that has been met. Absent until the first run. */
  found: z.optional(z.array(trialRecordSchema)),
});
export type Work = z.infer<typeof schema>;

export function progressOf({ found = [] }: Work, { options }: Cell): { text: string; isMet: boolean }[] {
  const runs = found.filter((run) => fitsOptions(run, options));
  return goalsFor(freshTrial(options)).map(({ text, isMetBy }) => ({ text, isMet: runs.some(isMetBy) }));
}

export const work: WorkDefinition<Work> = {
  schema,
  initial: {},
  rules: () => 'call 2',
  formatOne: async () => (await import('../../../src/core/saved/format-1/trials.ts')).callCell,
  carry: ({ draft }) => ({ draft }),
  optionsProblem: (options) => optionsProblem(freshTrial(options)),
  assess(saved, cell) {
    const record = readTrial(cell);
    if (!saved.found && !record?.moves.length) return undefined;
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
