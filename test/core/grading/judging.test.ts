// The laziest ways through evidence-check and empty-search.
import { describe, expect, it } from 'vitest';
import { kettleInquiry, laterInquiries } from '../../../content/kettle-inquiry.ts';
import { PASS_MARK } from '../../../src/core/rounds/pass-mark.ts';
import {
  evidenceRound,
  judgeEvidence,
  judgements,
  LESSON_CASES,
} from '../../../src/core/worlds/evidence/round.ts';
import { judgeAnswer, laterCustomers } from '../../../src/core/worlds/search/round.ts';
import { claims, playSearches, searchResultOf } from '../../../src/core/worlds/search/scenario.ts';
import { shelvesOf } from '../../../src/core/worlds/search/tool.ts';

const seeds = Array.from({ length: 60 }, (_, seed) => seed);
const share = (results) => results.filter(Boolean).length / results.length;

describe('evidence-check', () => {
  /** Cases that look alike get one answer: the best one, chosen with hindsight. */
  const bestSeeing = (look) => (seed) => {
    const round = evidenceRound(seed).slice(LESSON_CASES);
    const alike = Map.groupBy(round, ({ attempt }) =>
      [attempt.call.tool, attempt.observation.kind, look(attempt)].join(),
    );
    const right = [...alike.values()].map((cases) =>
      Math.max(
        ...judgements.map(
          (judgement) => cases.filter((each) => judgeEvidence(each, judgement).passed).length,
        ),
      ),
    );
    return right.reduce((total, each) => total + each) / round.length;
  };

  it.each([
    ['looks only at the kind of response', () => '', 4 / 8],
    ['never recomputes', ({ checks }) => [checks.provenance, checks.task], 6 / 8],
    ['reads only the value', ({ checks }) => checks.arithmetic, 6 / 8],
  ])('is not passed by someone who %s', (_who, look, most) => {
    expect(Math.max(...seeds.map(bestSeeing(look)))).toBe(most);
    expect(most).toBeLessThan(PASS_MARK);
  });

  it('is not passed by giving one answer throughout', () => {
    const scores = seeds.flatMap((seed) =>
      judgements.map((fixed) =>
        share(
          evidenceRound(seed)
            .slice(LESSON_CASES)
            .map((each) => judgeEvidence(each, fixed).passed),
        ),
      ),
    );
    expect(Math.max(...scores)).toBe(3 / 8);
  });

  it('takes “fails task” for a stale price', () => {
    const stale = evidenceRound(5).find(
      ({ attempt }) => attempt.observation.timestamp && attempt.checks.provenance === 'fail',
    );
    expect(judgements.filter((judgement) => judgeEvidence(stale, judgement).passed)).toEqual([
      'provenance',
      'task',
    ]);
  });
});

describe('empty-search', () => {
  const everywhere = (query) => ({ query, scope: shelvesOf(kettleInquiry.corpus) });
  const score = (seed, search, claimFor) =>
    share(
      [kettleInquiry, ...laterCustomers(laterInquiries, seed)].map((inquiry) => {
        const calls = search(inquiry);
        const hasMatch = playSearches(inquiry, calls).attempts.some(
          (each) => searchResultOf(each)?.matches.length,
        );
        return judgeAnswer(inquiry, { calls, claim: claimFor(hasMatch, inquiry) }).passed;
      }),
    );

  it.each([
    ['never searches', () => [], 0],
    ['runs the search as it stands', ({ opening }) => [opening, opening, opening], 0],
    ['searches everywhere for nonsense', () => Array(3).fill(everywhere('the zzz')), 0.5],
    ['searches everywhere and reads nothing', ({ opening }) => [everywhere(opening.query)], 0.75],
  ])(
    'is not passed by someone who %s, whatever they claim for a match and for none',
    (_who, search, most) => {
      const scores = seeds
        .slice(0, 20)
        .flatMap((seed) =>
          claims.flatMap((onMatch) =>
            claims.map((onNone) => score(seed, search, (hasMatch) => (hasMatch ? onMatch : onNone))),
          ),
        );
      expect(Math.max(...scores)).toBe(most);
      expect(most).toBeLessThan(PASS_MARK);
    },
  );

  it('is passed by searching everywhere and reading what matches', () => {
    const reads = (_hasMatch, { answeredIn }) => (answeredIn ? 'yes' : 'not-found');
    for (const seed of seeds)
      expect(score(seed, ({ opening }) => [everywhere(opening.query)], reads)).toBe(1);
  });
});
