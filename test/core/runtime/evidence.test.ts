import { expect, it } from 'vitest';
import { evidenceRound, judgeEvidence, judgements } from '../../../src/core/worlds/evidence/round.ts';
import { failing } from './calls.ts';

const rounds = Array.from({ length: 100 }, (_, seed) => evidenceRound(seed));
const rightAnswers = (slip) => judgements.filter((judgement) => judgeEvidence(slip, judgement).passed);

it('starts with the lesson’s two cases, and takes each line that is fairly called wrong', () => {
  for (const round of rounds) {
    expect(
      round
        .slice(0, 2)
        .map((slip) => [slip.attempt.observation.value, failing(slip.attempt), rightAnswers(slip)]),
    ).toEqual([
      [375, ['task'], ['request', 'value']],
      [10472, ['provenance', 'task'], ['request', 'value', 'when']],
    ]);
  }
});

it('marks what someone with only the printed slip would mark', () => {
  const amount = (text) => Number(text.replace(/\D/g, ''));
  const time = (text) => Date.parse(`2000-01-01T${text.match(/\d\d:\d\d/)}Z`) / 60_000;
  const checks = new Set();
  for (const slip of rounds.flatMap((round) => round.slice(2))) {
    const { request, first, second, value, when } = Object.fromEntries(
      slip.lines.map(({ name, shown }) => [name, shown]),
    );
    const isGarbled = value.includes('?');
    const wrong = [
      !slip.task.includes(` ${request}.`) && 'request',
      first && !isGarbled && amount(first) + amount(second) !== amount(value) && ['first', 'second', 'value'],
      isGarbled && 'value',
      time(slip.task) - time(when) > 15 && 'when',
    ].flatMap((each) => each || []);
    expect(rightAnswers(slip), JSON.stringify(slip.lines)).toEqual(wrong.length > 0 ? wrong : ['accept']);
    expect(judgeEvidence(slip, 'accept').why).not.toMatch(/undefined|NaN/);
    checks.add(failing(slip.attempt)[0]);
  }
  expect(checks).toEqual(new Set([undefined, 'format', 'provenance', 'arithmetic', 'task']));
});

it('deals every errand once, and none always has the same answer', () => {
  const toolOf = ({ attempt }) => attempt.call.tool;
  for (const round of rounds) expect(new Set(round.slice(2).map(toolOf)).size).toBe(5);
  for (const slips of Map.groupBy(
    rounds.flatMap((round) => round.slice(2)),
    toolOf,
  ).values())
    expect(new Set(slips.map((slip) => rightAnswers(slip).at(-1))).size).toBeGreaterThan(2);
});
