import * as z from 'zod/mini';

/**
 * A grade keeps its meaning, so saved work names the rules that it was played by and is replayed under
 * those. Work that names none was played by rules 1.
 */
export type Rules = 1 | 2;
export const RULES = 2;

/** The `rules` field of anything that is saved with a grade. */
export const rulesSchema = z.optional(z.literal(RULES));

export const rulesOf = (saved: { readonly rules?: Rules | undefined }): Rules => saved.rules ?? 1;

export const NEWER_ROUND = 'Played under earlier rules: a newer round exists.';

/** What to say beside the score of a saved round, if a newer one exists. */
export function newerRoundNote(saved: { readonly rules?: Rules | undefined }): string | undefined {
  return rulesOf(saved) < RULES ? NEWER_ROUND : undefined;
}
