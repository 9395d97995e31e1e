// The small entries that the notebook saves for itself. Widgets describe their own.
import * as z from 'zod/mini';
import { answerKey, PLACE_KEY, progressKey } from './format.ts';
import type { Store } from './store.ts';

export const answerSchema = z.strictObject({ question: z.string(), choice: z.number() });
export const placeSchema = z.strictObject({ lesson: z.string(), section: z.string() });
const reportSchema = z.strictObject({ done: z.boolean(), score: z.number(), summary: z.string() });

type Source = Pick<Store, 'read' | 'setAside'>;

function readEntry<Value>(source: Source, key: string, schema: z.ZodMiniType<Value>): Value | undefined {
  const saved = source.read(key);
  const { data } = schema.safeParse(saved);
  if (saved !== undefined && data === undefined) source.setAside(key);
  return data;
}

/** The option chosen, unless the question has changed since. */
export function readChoice(source: Source, id: string, fingerprint: string): number | undefined {
  const answer = readEntry(source, answerKey(id), answerSchema);
  return answer?.question === fingerprint ? answer.choice : undefined;
}

export const readPlace = (source: Source): z.infer<typeof placeSchema> | undefined =>
  readEntry(source, PLACE_KEY, placeSchema);

export const readProgress = (source: Source, id: string): z.infer<typeof reportSchema> | undefined =>
  readEntry(source, progressKey(id), reportSchema);
