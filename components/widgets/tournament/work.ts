import * as z from 'zod/mini';
import { seedProblem } from '../../../src/core/rounds/seed.ts';
import { habitsSchema, RIVALS, rivalNames } from '../../../src/core/tournament/habits.ts';
import { HIGHEST_RATE, OPENING_RATE } from '../../../src/core/tournament/tally.ts';
import type { WorkDefinition } from '../../host/cell.ts';

export const stages = ['bet', 'word', 'facts', 'rate', 'build', 'jobs'] as const;
export type Stage = (typeof stages)[number];

const schema = z.strictObject({
  stage: z.enum(stages),
  bet: z.optional(z.enum(rivalNames)),
  rate: z.number().check(z.gte(0), z.lte(HIGHEST_RATE)),
  habits: habitsSchema,
  /** Whether the last stage has ever been reached. */
  finished: z.optional(z.literal(true)),
});
export type Work = z.infer<typeof schema>;

export const work: WorkDefinition<Work> = {
  schema,
  initial: { stage: 'bet', rate: OPENING_RATE, habits: [] },
  optionsProblem: ({ seed }) => seedProblem(seed),
  assess: ({ bet, finished = false }) =>
    bet && {
      done: finished,
      score: Number(finished),
      summary: `Bet on ${RIVALS[bet].name}${finished ? ', and played the tournament to its end' : ''}.`,
    },
};
