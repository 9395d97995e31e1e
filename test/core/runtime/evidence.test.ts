import { expect, it } from 'vitest';
import { replay } from '../../../src/core/runtime/moves.ts';
import { priceScenario } from '../../../src/core/worlds/evidence/price.ts';
import { evidenceRound, judgeEvidence, judgements } from '../../../src/core/worlds/evidence/round.ts';
import { failing } from './calls.ts';

const seeds = Array.from({ length: 40 }, (_, seed) => seed);
const rightAnswer = ({ attempt }) => failing(attempt)[0] ?? 'accept';

it('starts with the lesson’s two cases, whatever the seed', () => {
  for (const seed of seeds) {
    const [first, second] = evidenceRound(seed).map(({ attempt }) => [
      attempt.observation.value,
      failing(attempt),
    ]);
    expect([first, second]).toEqual([
      [375, ['task']],
      [10472, ['provenance', 'task']],
    ]);
  }
});

it('needs every kind of answer in every round, so no fixed answer passes', () => {
  for (const seed of seeds) {
    const round = evidenceRound(seed);
    expect(new Set(round.map(rightAnswer))).toEqual(new Set(judgements));
    expect(round.every((each) => judgeEvidence(each, rightAnswer(each)).passed)).toBe(true);
    for (const fixed of judgements)
      expect(round.every((each) => judgeEvidence(each, fixed).passed)).toBe(false);
  }
});

it('changes the sequence of right answers from round to round', () => {
  expect(new Set(seeds.map((seed) => evidenceRound(seed).map(rightAnswer).join())).size).toBeGreaterThan(35);
});

it('takes any check that fails, and no check that passes', () => {
  const oldReceipt = evidenceRound(0)[1];
  expect(judgements.filter((judgement) => judgeEvidence(oldReceipt, judgement).passed)).toEqual([
    'provenance',
    'task',
  ]);
});

it('judges a price by its timestamp, and does not pretend to recompute it', () => {
  const checksAt = (minutes) => {
    const scenario = priceScenario(1, 'live');
    const timestamp = new Date(Date.parse(scenario.task.freshness.now) - minutes * 60_000).toISOString();
    const world = [{ ...scenario.world[0], timestamp }];
    return replay({ ...scenario, world }, [{ call: JSON.stringify(scenario.opening) }]).attempts[0].checks;
  };
  expect([15, 16, -1].map((minutes) => checksAt(minutes).provenance)).toEqual(['pass', 'fail', 'fail']);
  expect(checksAt(1).arithmetic).toBe('not-run');
});
