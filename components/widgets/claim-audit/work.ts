import * as z from 'zod/mini';
import { answerSchema, dealAudit, isRight } from '../../../src/core/audit/round.ts';
import { seedProblem, seedSchema } from '../../../src/core/rounds/seed.ts';
import type { WorkDefinition } from '../../host/cell.ts';

const schema = z.strictObject({
  seed: z.optional(seedSchema),
  answers: z.array(answerSchema),
  reviewing: z.optional(z.boolean()),
});
export type Work = z.infer<typeof schema>;

export const work: WorkDefinition<Work> = {
  schema,
  initial: { answers: [] },
  optionsProblem: ({ seed }) => seedProblem(seed),
  assess({ seed, answers }, { options }) {
    if (answers.length === 0) return undefined;
    const cases = dealAudit(seed ?? options.seed);
    const right = cases.filter(({ ruling }, at) => answers[at] && isRight(ruling, answers[at])).length;
    const summary = `${right} of ${cases.length} claims judged rightly.`;
    return { done: answers.length >= cases.length, score: right / cases.length, summary };
  },
};
