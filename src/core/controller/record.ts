import * as z from 'zod/mini';
import { seedSchema } from '../rounds/seed.ts';
import { stopReasons } from '../runtime/state.ts';

const codeErrorSchema = z.strictObject({
  message: z.string(),
  line: z.optional(z.number()),
  /** The code ran away or did not load, so no further round was played. */
  fatal: z.boolean(),
});
export type CodeError = z.infer<typeof codeErrorSchema>;

const decisionSchema = z.strictObject({
  move: z.union([
    z.strictObject({ call: z.string() }),
    z.strictObject({ stop: z.enum(stopReasons) }),
    z.strictObject({ fault: codeErrorSchema }),
  ]),
  printed: z.string(),
});
/** What the controller did when it was shown one history. */
export type Decision = z.infer<typeof decisionSchema>;

/** One press of Run as it is saved. Replaying the decisions makes the scoreboard, and runs no code. */
export const runRecordSchema = z.strictObject({
  seed: seedSchema,
  /** The hash of the code that made the decisions. */
  code: z.number(),
  /** By the round's id. */
  decisions: z.record(z.string(), z.array(decisionSchema)),
});
export type RunRecord = z.infer<typeof runRecordSchema>;
