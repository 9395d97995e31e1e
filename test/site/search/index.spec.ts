// The built index itself, asked from Node.
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import * as fc from 'fast-check';
import { glossary } from '../../../content/glossary.ts';
import { sameWords } from '../../../content/same-words.ts';
import { stemOf } from '../../../src/site/search/words.ts';
import { hitsFor, pathsFor, search, sections } from './built.ts';

test.describe.configure({ mode: 'default' });

const textOf = (runs) => runs.map(({ text }) => text).join('');
const marksOf = ({ title, excerpt }) => [...title, ...excerpt].filter(({ match }) => match);

test('each query leads to the right section within three results, with its match marked', () => {
  const cases = {
    'one-complete-call/#what-comes-back': ['9716', '9,716', '９７１６'],
    'one-complete-call/#the-call': ['347x28', '347 × 28', '347*28', '347 times 28'],
    'failure-driven-recovery/#five-moves': ['retries', 'RETRY', 'try again'],
    'failure-driven-recovery/#a-timeout-is-not-a-no': [
      'time out',
      'time-outs',
      'idempotency',
      'idempotenc',
      'How do I retry a payment?',
    ],
    'one-complete-call/#evidence-is-not-training': ['fine-tuning', 'fine tune', 'fine‑tuning'],
    'checking-beyond-format/#when-facts-go-stale': ['stale', '“stale”', 'out of date'],
    'answer-vs-action/#a-proposal-is-only-text': ['function calling', 'what is tool use'],
    'failure-driven-recovery/#backoff': ['backof', 'jitter', 'back-off'],
  };
  for (const [path, queries] of Object.entries(cases)) {
    for (const query of queries) {
      const hit = hitsFor(query)
        .slice(0, 3)
        .find(({ place }) => place.path === `lessons/${path}`);
      expect(hit, query).toBeDefined();
      expect(marksOf(hit), query).not.toEqual([]);
    }
  }
});

test('every term and synonym in the glossary leads first to the section that teaches it', () => {
  for (const { term, synonyms, taughtIn } of glossary)
    for (const query of [term, ...synonyms])
      expect(sections.find(({ place }) => place.path === pathsFor(query)[0])?.paths, query).toContain(
        taughtIn,
      );
});

test('a symptom leads first to its section, and shows the sentence that answers', () => {
  const cases = [
    ['tool hangs', '#five-moves', /^Retry when/],
    ['tool not responding', '#five-moves', /^Retry when/],
    ['the model is lying', '#a-result-that-nobody-observed', /hallucination/],
    ['not allowed', '#a-denial-is-a-no', /not granted/],
    ['save my work', 'work/#saved-work', /saved as you go/],
    ['no wifi', 'work/#offline', /no network/],
    ['ask the user first', '#cell-email', /person agrees|approv/],
  ];
  for (const [query, path, sentence] of cases) {
    const [{ place, excerpt }] = hitsFor(query);
    expect(place.path, query).toContain(path);
    expect(textOf(excerpt), query).toMatch(sentence);
  }
});

test('a real word is never taken for a typo', () => {
  for (const query of ['hangs', 'stuck', 'tickle', 'toffee', 'prize', 'retire', 'receipts', 'mode'])
    expect(search(query).corrected, query).toEqual([]);
});

test('no word is in two groups of words that mean the same', () => {
  for (const group of sameWords) expect(new Set(group.map(stemOf)).size, String(group)).toBe(1);
  expect(new Set(sameWords.map(([word]) => stemOf(word))).size).toBe(sameWords.length);
});

test('every section for learners has questions, and no page is served with them', () => {
  const bare = sections.filter(
    ({ place, passages }) =>
      /^(?!teach).*#/.test(place.path) && passages.every(({ questions }) => questions.length === 0),
  );
  expect(bare.map(({ place }) => place.path)).toEqual([]);
  for (const file of globSync('dist/**/*.html'))
    expect(readFileSync(file, 'utf8').includes('<template data-answers'), file).toBe(false);
});

test('an absent word finds nothing, even when it starts with a word that is there', () => {
  for (const query of [
    'astronaut',
    'isotope',
    'toolbox',
    'retry astronaut',
    '97160',
    '日本語',
    'cheap flights',
    'photosynthesis in plants',
  ])
    expect(search(query).kind, query).toBe('nothing');
});

test('each reference is indexed once, and the worked answer never', () => {
  const { searched } = search('astronaut');
  const references = searched
    .filter(({ kind }) => kind === 'reference')
    .map(({ path }) => path.split('#')[1]);
  const listed = readFileSync('dist/reference/index.html', 'utf8').matchAll(
    /data-reference-section[^>]*>\s*<h3 id="([^"]+)"/g,
  );
  expect(references.toSorted()).toEqual([...listed].map(([, id]) => id).sort());
  expect(searched.filter(({ path }) => path.startsWith('reference/'))).toEqual([]);
  expect(searched.filter(({ path }) => path.includes('/answer/'))).toEqual([]);

  const answer = readFileSync('dist/lessons/debugging-loop/answer/index.html', 'utf8');
  const testNames = new Set(answer.match(/\btest_\w{12,}/g));
  expect(testNames.size).toBeGreaterThan(0);
  for (const name of testNames) expect(pathsFor(name), name).toEqual([]);
});

test('excerpts hold no JSON and no button labels', () => {
  for (const query of ['arguments', 'operation', 'multiply', 'run', 'reset', 'reference', 'type'])
    for (const { excerpt } of hitsFor(query))
      expect(textOf(excerpt), query).not.toMatch(/[{[]"|":|Link to this|Reset this lesson|Shift\+Enter/);
});

test('any query gets an outcome', () => {
  for (const query of ['', '   ', '?!…', '""', '×']) expect(search(query).kind).toBe('no-words');
  expect(search('retry '.repeat(50_000)).kind).toBe('too-long');
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), (query) => {
      expect(['hits', 'nothing', 'no-words']).toContain(search(query).kind);
    }),
    { seed: 5, numRuns: 150 },
  );
});
