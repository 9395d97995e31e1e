// Queries as learners type them. The fixtures are model-labelled: each was written from the lessons alone, by a
// model that saw neither the search nor its results. The search is tuned to queries.jsonl. Never change it, or
// a lesson's <Answers>, to suit held-out.jsonl.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { randomFrom } from '../../../src/core/rounds/seed.ts';
import { englishStems } from '../../../src/integration/search-index.ts';
import { stemOf, stemsIn } from '../../../src/site/search/words.ts';
import { readLessons } from '../../support/lessons.ts';
import { pathsFor, search, sections } from './built.ts';

test.describe.configure({ mode: 'default' });

const [tuning, further, heldOut] = ['queries', 'further-queries', 'held-out'].map((name) =>
  readFileSync(`test/site/search/fixtures/${name}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
);

/** One of its lessons is among the first three results. With no lessons, there must be no result. */
function isFound({ query, lessons }) {
  const { hits = [] } = search(query);
  if (lessons.length === 0) return hits.length === 0;
  return hits.slice(0, 3).some(({ place }) => lessons.includes(place.path.split('/')[1]));
}

function missed(cases) {
  return cases.filter((each) => !isFound(each)).map(({ query }) => query);
}

function expectNineInTen(cases) {
  const misses = missed(cases);
  if (process.env.SEARCH_FIGURES) console.log(`${cases.length - misses.length} of ${cases.length}`, misses);
  expect(cases.length).toBeGreaterThan(200);
  expect(misses.length / cases.length, misses.join('\n')).toBeLessThanOrEqual(0.1);
}

/** A letter dropped, doubled, changed or swapped, anywhere in the word. */
function misspell(word, { between }) {
  const at = between(0, word.length - 2);
  const [one, two] = [word[at], word[at + 1]];
  const slips = [two, one + one + two, String.fromCharCode(between(97, 122)) + two, two + one];
  return word.slice(0, at) + slips[between(0, 3)] + word.slice(at + 2);
}

test('nine in ten of the queries reach their lesson', () => expectNineInTen(tuning));

test('so do nine in ten of a second set, written apart', () => expectNineInTen(further));

test('so do nine in ten with a typo in their longest word', () => {
  const random = randomFrom(1);
  const typos = tuning.flatMap(({ query, lessons }) => {
    const [longest] = (query.match(/[a-z]{5,}/gi) ?? []).sort((a, b) => b.length - a.length);
    return longest && lessons.length > 0
      ? { query: query.replace(longest, misspell(longest, random)), lessons }
      : [];
  });
  return expectNineInTen(typos);
});

test('so do nine in ten misspelt words that only one lesson has', () => {
  const random = randomFrom(2);
  const wordsOf = (text) =>
    new Set(text.replace(/<[^>]*>|```.*?```|\]\(.*?\)/gs, ' ').match(/\b[a-z]{6,}\b/g));
  const lessons = readLessons().map(({ slug, body }) => ({
    slug,
    words: wordsOf(body),
    stems: stemsIn(body),
  }));
  const english = englishStems();
  const typos = lessons.flatMap(({ slug, words }) => {
    const others = lessons.filter((other) => other.slug !== slug).flatMap((other) => [...other.words]);
    // Search reads "writing" and "write" as one word, so a lesson that has either has both.
    const shared = new Set(lessons.flatMap((other) => (other.slug === slug ? [] : other.stems)));
    const own = [...words].filter(
      (word) => !shared.has(stemOf(word)) && !others.some((other) => other.startsWith(word.slice(0, 5))),
    );
    return (
      random
        .shuffle(own)
        .slice(0, 70)
        .map((word) => ({ query: misspell(word, random), lessons: [slug] }))
        // A slip that makes another real word is searched as it was typed.
        .filter(({ query }) => !english.has(stemOf(query)))
    );
  });
  return expectNineInTen(typos);
});

test('of questions that it was not tuned to, 75% get their section first, and 90% in the first three', () => {
  const anchors = new Map(sections.map(({ place, paths }) => [place.path, [place.path, ...paths]]));
  const places = heldOut.map(({ query, sections: right }) =>
    pathsFor(query).findIndex((path) => anchors.get(path).some((anchor) => right.includes(anchor))),
  );
  const [first, inThree] = [1, 3].map((most) => places.filter((at) => at >= 0 && at < most).length);
  if (process.env.SEARCH_FIGURES) console.log(`Of ${heldOut.length}: ${first} first, ${inThree} in three`);
  expect(heldOut.length).toBeGreaterThanOrEqual(100);
  expect(first / heldOut.length).toBeGreaterThanOrEqual(0.75);
  expect(inThree / heldOut.length).toBeGreaterThanOrEqual(0.9);
});

test('each kind of query that learners bring is understood', () => {
  const kinds = {
    'answer-vs-action': [
      'predicter',
      'halucinate',
      'what is an LLM',
      'explain agent versus predictor',
      'lesson one',
    ],
    'one-complete-call': ['reciepts', 'schmea', 'definition of revision', 'lesson2', '6 checks'],
    'checking-beyond-format': ['provenence', 'meaning of scope', 'paginaton', 'truncated'],
    'failure-driven-recovery': [
      'how many tries are allowed',
      '5 moves',
      'exception handling',
      'aproval',
      'Lesson 4',
    ],
    'debugging-loop': ['stack trace', 'tarceback', 'is an ERROR different from a FAIL'],
  };
  const cases = Object.entries(kinds).flatMap(([slug, queries]) =>
    queries.map((query) => ({ query, lessons: [slug] })),
  );
  expect(
    missed([...cases, { query: 'lemon cake', lessons: [] }, { query: 'lesson 9', lessons: [] }]),
  ).toEqual([]);
});

test('an answer says what was corrected, what was absent, and what a term means', () => {
  expect(search('Waht is a reciept?')).toMatchObject({
    corrected: [
      { typed: 'waht', meant: 'what' },
      { typed: 'reciept', meant: 'receipt' },
    ],
    definitions: [{ term: 'receipt', meaning: expect.stringContaining('copy of the request') }],
  });
  expect(search('toffee mettle')).toMatchObject({ kind: 'nothing', corrected: [] });
  expect(search('retries')).toMatchObject({ corrected: [] });
  expect(search('retry a payment')).toMatchObject({ definitions: [] });
  expect(search('retry astronaut')).toMatchObject({ kind: 'nothing', absent: ['astronaut'] });
});
