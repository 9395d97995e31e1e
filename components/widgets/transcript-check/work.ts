import * as z from 'zod/mini';
import type { WorkDefinition } from '../../host/cell.ts';

// That a check was run, and nothing of what it read: the widget promises not to store the transcript.
const schema = z.strictObject({ checked: z.optional(z.literal(true)) });
export type Work = z.infer<typeof schema>;

export const work: WorkDefinition<Work> = {
  schema,
  initial: {},
  assess: ({ checked }) => checked && { done: true, score: 1, summary: 'Checked a transcript.' },
};
