import { type Attempt, type Finding, fail, pass } from '../../runtime/attempt.ts';
import { sendCallObject } from '../../runtime/dispatch.ts';
import { type Scenario, USUAL_ALLOWANCE } from '../../runtime/scenario.ts';
import { attemptsLeft, begin, type TrialState } from '../../runtime/state.ts';
import { stop } from '../../runtime/verdict.ts';
import { countOf, listOf } from '../../text/words.ts';
import {
  type Corpus,
  type SearchRequest,
  search,
  searchRequestSchema,
  searchValueSchema,
  shelvesOf,
  wordsIn,
} from './tool.ts';

/** A yes-or-no question. One document says yes, or none says anything. */
export interface Inquiry {
  readonly question: string;
  readonly corpus: Corpus;
  /** The title of the document that settles it, if one does. */
  readonly answeredIn?: string;
  readonly opening: SearchRequest;
}

export function searchResultOf(
  attempt: Attempt | undefined,
): { matches: string[]; searched: string[] } | undefined {
  return searchValueSchema.safeParse(attempt?.observation.value).data;
}

export function isOnTopic(query: string, question: string): boolean {
  return wordsIn(query).some((word) => wordsIn(question).some((asked) => asked.startsWith(word)));
}

function searchScenario({ question, corpus, answeredIn, opening }: Inquiry): Scenario<Corpus> {
  const shelf = corpus.find(({ title }) => title === answeredIn)?.shelf;
  // With no answer filed anywhere, only a search of every shelf covers the question.
  const needed = shelf ? [shelf] : shelvesOf(corpus);
  const leftOut = (scope: readonly string[]): string[] => needed.filter((each) => !scope.includes(each));
  const read = (request: unknown): SearchRequest =>
    searchRequestSchema.safeParse(request).data ?? { query: '', scope: [] };
  return {
    task: {
      text: question,
      isOwnCall({ arguments: request }) {
        const { query, scope } = read(request);
        return leftOut(scope).length === 0 && isOnTopic(query, question);
      },
      answeredBy({ request }) {
        const gaps = leftOut(read(request).scope);
        return gaps.length === 0
          ? pass(`The scope takes in the ${listOf(needed)}, where such things are filed.`)
          : fail(`The scope leaves out the ${listOf(gaps)}, where such things are filed.`);
      },
      isComplete(attempts) {
        const proof = attempts.find((attempt) =>
          searchResultOf(attempt)?.matches.some((title) => title === answeredIn),
        );
        if (!proof)
          return fail(
            'No search of yours found a document that says so. It may be true, but you were guessing.',
          );
        return pass(`Call ${proof.number} found “${answeredIn}”, which says so.`);
      },
    },
    tools: [search],
    grants: [{ tool: search.name }],
    faults: [],
    allowance: USUAL_ALLOWANCE,
    world: corpus,
    opening: { tool: search.name, arguments: opening },
  };
}

export function playSearches(inquiry: Inquiry, requests: readonly SearchRequest[]): TrialState<Corpus> {
  return requests.reduce(
    (state, request) => sendCallObject(state, { tool: search.name, arguments: request }).state,
    begin(searchScenario(inquiry)),
  );
}

export const claims = ['yes', 'no', 'not-found'] as const;
export type Claim = (typeof claims)[number];

/** A claim may go as far as the observations, and no further. */
export function judgeClaim(state: TrialState<Corpus>, claim: Claim): Finding {
  const complete = stop(state, 'complete').verdict;
  if (claim === 'yes') return { passed: complete.passed, why: complete.message };
  if (complete.passed) return fail(`Your own history says otherwise. ${complete.message}`);

  const searched = state.attempts.flatMap((attempt) => searchResultOf(attempt)?.searched ?? []);
  const unread = [
    ...new Set(state.world.filter(({ title }) => !searched.includes(title)).map(({ shelf }) => shelf)),
  ];
  const gap =
    unread.length > 0
      ? `You never searched the ${listOf(unread, 'or the')}.`
      : 'A document may use other words than yours.';
  if (claim === 'no') return fail(`Finding no word of it cannot show that it never happened. ${gap}`);
  const left = attemptsLeft(state);
  if (left > 0)
    return fail(`True, and carefully put. But you had ${countOf(left, 'call')} left to look further. ${gap}`);
  const { passed, message } = stop(state, 'no-attempts').verdict;
  return { passed, why: `${message} ${gap}` };
}
