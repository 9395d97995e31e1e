// The laziest ways through evidence-check and empty-search.
import { describe, expect, it } from 'vitest';
import { work as evidence } from '../../../components/widgets/evidence-check/work.ts';
import { kettleInquiry, laterInquiries } from '../../../content/kettle-inquiry.ts';
import { PASS_MARK } from '../../../src/core/rounds/pass-mark.ts';
import { evidenceRound, judgeEvidence, judgements } from '../../../src/core/worlds/evidence/round.ts';
import { judgeAnswer, laterCustomers } from '../../../src/core/worlds/search/round.ts';
import { claims, playSearches, searchResultOf } from '../../../src/core/worlds/search/scenario.ts';
import { shelvesOf } from '../../../src/core/worlds/search/tool.ts';

const seeds = Array.from({ length: 60 }, (_, seed) => seed);
const share = (results) => results.filter(Boolean).length / results.length;

describe('evidence-check', () => {
  const scoreOf = (seed, judge) =>
    evidence.assess(
      { round: { seed, played: evidenceRound(seed).map((slip) => [judge(slip)]) } },
      { options: {} },
    ).score;
  const right = (slip) => judgements.find((judgement) => judgeEvidence(slip, judgement).passed);

  it('is passed by reading every line', () => {
    for (const seed of seeds) expect(scoreOf(seed, right)).toBe(1);
  });

  it.each(judgements)('is not passed by answering “%s” throughout', (fixed) => {
    expect(Math.max(...seeds.map((seed) => scoreOf(seed, () => fixed)))).toBeLessThanOrEqual(
      (2 / 5) * PASS_MARK,
    );
  });

  it.each([
    ['the request', 'request', ({ name }) => name === 'request'],
    ['the amounts', 'value', ({ name }) => name === 'first'],
    ['the time', 'when', ({ label }) => label === 'as of'],
  ])('is not passed by someone who never reads %s, whatever they guess', (_what, unread, isPrinted) => {
    const looksSound = ({ lines, defect }) =>
      lines.some(isPrinted) && (!defect || defect.lines[0] === unread);
    const scores = seeds.flatMap((seed) =>
      judgements.map((guess) => scoreOf(seed, (slip) => (looksSound(slip) ? guess : right(slip)))),
    );
    expect(Math.max(...scores)).toBe((4 / 5) * PASS_MARK);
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
