import * as z from 'zod/mini';
import { stopReasons } from '../state.ts';

const entrySchema = z.strictObject({
  tool: z.string(),
  summary: z.string(),
  revision: z.optional(z.number()),
  tone: z.enum(['pass', 'fail', 'plain']),
  headline: z.string(),
  body: z.string(),
  layout: z.enum(['text', 'file', 'diff']),
});
export type Entry = z.infer<typeof entrySchema>;

/**
 * A debugging trial as it is saved. Replaying it would run code, so each call keeps the response that it
 * got. That is only for showing: the grade comes from sending the calls again.
 */
export const debuggingRecordSchema = z.strictObject({
  calls: z.array(z.strictObject({ text: z.string(), recorded: entrySchema })),
  stop: z.optional(z.enum(stopReasons)),
});
export type DebuggingRecord = z.infer<typeof debuggingRecordSchema>;

/** A step or a branch of the worked answer, with what its calls brought back at build time. */
export interface RecordedPassage {
  readonly title: string;
  readonly says: string;
  readonly entries: readonly Entry[];
}

export interface WorkedAnswer {
  readonly steps: readonly RecordedPassage[];
  readonly branches: readonly RecordedPassage[];
}
