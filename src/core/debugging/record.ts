import * as z from 'zod/mini';
import { stopReasons } from '../runtime/state.ts';

const replySchema = z.union([
  z.strictObject({ kind: z.literal('response'), response: z.unknown() }),
  z.strictObject({ kind: z.enum(['timeout', 'error']), message: z.string() }),
]);

/** How the final files did on inputs that the reader has not seen. */
const unseenRunSchema = z.strictObject({
  tried: z.number(),
  /** How many came out wrong, and the first of them. */
  wrong: z.optional(
    z.strictObject({ count: z.number(), call: z.string(), expected: z.string(), got: z.string() }),
  ),
  /** Why the run ended early, if it did. */
  unfinished: z.optional(z.string()),
});
export type UnseenRun = z.infer<typeof unseenRunSchema>;

/** A debugging trial as it is saved. A replay must not run code, so a call to Python keeps its reply. */
export const debuggingRecordSchema = z.strictObject({
  calls: z.array(z.strictObject({ text: z.string(), reply: z.optional(replySchema) })),
  stop: z.optional(z.enum(stopReasons)),
  unseen: z.optional(unseenRunSchema),
  /** Whether the worked answer to this case had been opened by the time of the stop. Absent when not known. */
  answerOpenedFirst: z.optional(z.boolean()),
  /** The verdict, for pages that have not loaded the cases. It is worth no more than the replies. */
  passed: z.optional(z.boolean()),
  /** The replies came from elsewhere, so there is no verdict until the calls are sent again. */
  imported: z.optional(z.literal(true)),
});
export type DebuggingRecord = z.infer<typeof debuggingRecordSchema>;
export type RecordedCall = DebuggingRecord['calls'][number];
