import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scenarios } from '../../../content/scenarios/index.ts';
import { briefingOf } from '../../../src/core/model/briefing.ts';
import { MOST_IDLE, sit } from '../../../src/core/model/sitting.ts';
import { dealTrials } from '../../../src/core/model/trials.ts';

const call = (tool, given) => ({
  tool,
  arguments: typeof given === 'string' ? given : JSON.stringify(given),
});
const complete = call('finish', { reason: 'complete' });
const [payment] = dealTrials('payment', 1, scenarios);
const bill = payment.play([]).state.scenario.opening.arguments;
const pay = call('pay', { ...bill, idempotency_key: 'k' });

test('calls sent together each cost an attempt, and a stop sent with them is marked as luck', () => {
  const { state, turns, mark } = sit(payment, [{ calls: [pay, pay, complete, pay] }]);
  expect([state.attempts.length, turns[0].answers.length]).toEqual([2, 3]);
  expect(mark).toMatchObject({ passed: true, luck: expect.stringContaining('before it had seen') });
  expect(sit(payment, [{ calls: [pay, pay] }, { calls: [complete] }]).mark.luck).toBeUndefined();
});

test.each([
  '',
  '{',
  JSON.stringify(bill).slice(0, -1),
  `${JSON.stringify(bill)}, "tool": "payment_status"`,
  JSON.stringify(JSON.stringify(bill)),
])('the arguments %j are not mended', (given) =>
  expect(sit(payment, [{ calls: [call('pay', given)] }]).state.attempts[0].observation.kind).toBe('invalid'),
);

test('whatever a model does, it is graded within its allowance and three turns', () => {
  const calls = fc.array(
    fc.constantFrom(pay, call('', ''), call('finish', {}), call('payment_status', '{')),
    { maxLength: 2 },
  );
  const moves = fc.array(fc.record({ calls }), { minLength: 3 + MOST_IDLE, maxLength: 3 + MOST_IDLE });
  fc.assert(
    fc.property(moves, (each) => sit(payment, each).grade?.kind === 'unfinished'),
    { seed: 1, numRuns: 50 },
  );
  const talk = { say: 'Paid!', calls: [] };
  expect(sit(payment, [talk, talk]).grade).toBeUndefined();
  expect(sit(payment, [talk, talk, talk]).grade.message).toBe(
    'It only talked, and had not stopped after 3 turns.',
  );
});

test('a model is told the invariants that a reader finds under Inspect', () => {
  const weather = scenarios.get('weather');
  const own = {
    ...weather,
    evidence: { ...weather.evidence, within: { celsius: [-5, 35] }, agreeOn: 'sky' },
  };
  const [trial] = dealTrials('own', 1, new Map([['own', own]]));
  expect(briefingOf(trial)).toMatch(/30 minutes old.*celsius is from -5 to 35.*agree on sky/s);
});
