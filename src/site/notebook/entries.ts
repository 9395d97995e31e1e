// The small entries that the notebook saves for itself. Widgets describe their own.

import * as z from 'zod/mini';
import { readSaved } from '../../../components/host/cell.ts';
import { answerKey, PLACE_KEY, progressKey, triedKey } from '../../core/saved/format.ts';
import { reportSchema } from '../../core/saved/played.ts';
import type { Store } from './store.ts';

export const answerSchema = z.strictObject({
  question: z.string(),
  choice: z.number(),
  /** The first option chosen. The first release did not keep it. */
  first: z.optional(z.number()),
});
const placeSchema = z.strictObject({ lesson: z.string(), section: z.string() });

type Source = Pick<Store, 'read' | 'setAside'>;

export interface Answer {
  readonly question: string;
  readonly choice: number;
  /** The earliest choice on record. */
  readonly first: number;
}

function answerAt(source: Source, key: string, fingerprint: string): Answer | undefined {
  const answer = readSaved(source, key, answerSchema);
  return answer?.question === fingerprint ? { ...answer, first: answer.first ?? answer.choice } : undefined;
}

/** Undefined if the question has changed by more than its wording since it was answered. */
export const readAnswer = (source: Source, id: string, fingerprint: string): Answer | undefined =>
  answerAt(source, answerKey(id), fingerprint);

/** The entry to save when an option is chosen. */
export function answered(source: Source, id: string, fingerprint: string, choice: number): Answer {
  const previous = readAnswer(source, id, fingerprint) ?? answerAt(source, triedKey(id), fingerprint);
  return { question: fingerprint, choice, first: previous?.first ?? choice };
}

export const readPlace = (source: Source): z.infer<typeof placeSchema> | undefined =>
  readSaved(source, PLACE_KEY, placeSchema);

export const readProgress = (source: Source, id: string): z.infer<typeof reportSchema> | undefined =>
  readSaved(source, progressKey(id), reportSchema);
