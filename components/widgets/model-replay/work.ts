import * as z from 'zod/mini';
import { moveSchema } from '../../../src/core/runtime/moves.ts';
import type { WorkDefinition } from '../../host/cell.ts';

// The reader's own moves, and nothing of a report that they open.
const schema = z.strictObject({
  watched: z.optional(z.literal(true)),
  /** By the trial's id. */
  played: z.optional(z.record(z.string(), z.array(moveSchema))),
  drafts: z.optional(z.record(z.string(), z.string())),
});
export type Work = z.infer<typeof schema>;

export const work: WorkDefinition<Work> = {
  schema,
  initial: {},
  assess: ({ watched }) => watched && { done: true, score: 1, summary: 'Watched a model’s run.' },
};
