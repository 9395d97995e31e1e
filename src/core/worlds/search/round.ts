// Several customers, one set of documents. Searching everywhere is not enough: a match may say nothing.

import * as z from 'zod/mini';
import type { MarkedCase, Round } from '../../rounds/round.ts';
import { randomFrom } from '../../rounds/seed.ts';
import { type Finding, fail, pass } from '../../runtime/attempt.ts';
import { listOf } from '../../text/words.ts';
import {
  type Claim,
  claims,
  type Inquiry,
  isOnTopic,
  judgeClaim,
  playSearches,
  searchResultOf,
} from './scenario.ts';
import { type SearchRequest, searchRequestSchema, shelvesOf } from './tool.ts';

export const LATER_CUSTOMERS = 3;

/** Whether the opening words match a document although no document answers the question. */
function misleads(inquiry: Inquiry): boolean {
  const everywhere = { ...inquiry.opening, scope: shelvesOf(inquiry.corpus) };
  const [attempt] = playSearches(inquiry, [everywhere]).attempts;
  return !inquiry.answeredIn && Boolean(searchResultOf(attempt)?.matches.length);
}

/** One question that a document answers, one that a document only seems to, and one more, shuffled. */
export function laterCustomers(pool: readonly Inquiry[], seed: number): Inquiry[] {
  const { shuffle } = randomFrom(seed);
  const order = shuffle(pool);
  const needed = [order.find(({ answeredIn }) => answeredIn), order.find(misleads)].flatMap(
    (each) => each ?? [],
  );
  return shuffle([...new Set([...needed, ...shuffle(pool)])].slice(0, LATER_CUSTOMERS));
}

export interface Answer {
  readonly calls: readonly SearchRequest[];
  readonly claim: Claim;
}

export function judgeAnswer(inquiry: Inquiry, { calls, claim }: Answer): Finding {
  const state = playSearches(inquiry, calls);
  const usual = judgeClaim(state, claim);
  if (claim === 'no' || judgeClaim(state, 'yes').passed) return usual;

  const results = state.attempts.map(searchResultOf);
  if (claim === 'yes') {
    const [match] = results.flatMap((result) => result?.matches ?? []);
    return match
      ? fail(`“${match}” has your words in it, but it does not say so. A match has to be read.`)
      : usual;
  }
  const searched = calls.flatMap(({ query, scope }, index) =>
    results[index] && isOnTopic(query, inquiry.question) ? scope : [],
  );
  const gaps = shelvesOf(inquiry.corpus).filter((shelf) => !searched.includes(shelf));
  if (gaps.length > 0)
    return fail(`True, and carefully put. But you never searched the ${listOf(gaps, 'or the')} for it.`);
  return inquiry.answeredIn
    ? fail(
        'True, and carefully put. But a document does answer it, in other words than yours. Fewer words find more.',
      )
    : pass('You searched every shelf, nothing that you found answers it, and you claimed no more than that.');
}

/** A search, or what the customer is told. */
export const searchMoveSchema = z.union([searchRequestSchema, z.strictObject({ claim: z.enum(claims) })]);
export type SearchMove = z.infer<typeof searchMoveSchema>;

export interface CustomerCase extends MarkedCase {
  readonly inquiry: Inquiry;
  readonly calls: readonly SearchRequest[];
  readonly claim: Claim | undefined;
  readonly mark: Finding | undefined;
}

export function playCustomers(
  inquiries: readonly Inquiry[],
  played: Round<SearchMove>['played'],
): CustomerCase[] {
  return inquiries.map((inquiry, index) => {
    const calls = played[index]?.filter((move) => 'query' in move) ?? [];
    const claim = played[index]?.find((move) => 'claim' in move)?.claim;
    const mark = claim && judgeAnswer(inquiry, { calls, claim });
    return {
      title: inquiry.question,
      inquiry,
      calls,
      claim,
      mark,
      misreading: mark?.passed === false ? 'scope' : undefined,
    };
  });
}
