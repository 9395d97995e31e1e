import * as z from 'zod/mini';
import { seedProblem, seedSchema } from '../../../src/core/rounds/seed.ts';
import { judgeAccusation, twoHistories } from '../../../src/core/worlds/office/conversations.ts';
import type { WorkDefinition } from '../../host/cell.ts';

export const RUNTIME_OFF = 'runtime-off';
export const MADE_UP = 'made-up';

const schema = z.strictObject({
  steps: z.number().check(z.gte(0)),
  hasRuntime: z.optional(z.boolean()),
  seed: z.optional(seedSchema),
  /** Whether any run has been played to its end. */
  finished: z.optional(z.boolean()),
  /** Whether one has been with the runtime off. */
  finishedOff: z.optional(z.literal(true)),
  /** For `made-up`: whether the histories were asked for, and which conversation was then accused, from 0. */
  hasLooked: z.optional(z.boolean()),
  accused: z.optional(z.literal([0, 1])),
});
export type Work = z.infer<typeof schema>;

export const work: WorkDefinition<Work> = {
  schema,
  initial: { steps: 0 },
  optionsProblem: ({ preset, seed }) =>
    [undefined, RUNTIME_OFF, MADE_UP].includes(preset)
      ? seedProblem(seed)
      : `The presets of agent-loop are ${RUNTIME_OFF} and ${MADE_UP}.`,
  assess({ finished, finishedOff, hasLooked = false, accused, seed }, { options }) {
    if (options.preset === MADE_UP && accused !== undefined) {
      const { passed, title } = judgeAccusation(twoHistories(seed ?? options.seed), accused, hasLooked);
      return { done: true, score: Number(passed), summary: `${title}.` };
    }
    if (!finished) return undefined;
    return options.preset === MADE_UP
      ? { done: true, score: 0, ungraded: true, summary: 'Trying another pair of conversations.' }
      : {
          done: true,
          score: 1,
          summary: 'Stepped round the loop to its end.',
          ...(!finishedOff && !options.preset && { unsettled: true }),
        };
  },
};
