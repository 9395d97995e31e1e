import { expect, it } from 'vitest';
import { replay } from '../../../src/core/runtime/moves.ts';
import { paymentDebrief } from '../../../src/core/worlds/payment/debrief.ts';
import { landed } from '../../../src/core/worlds/payment/ledger.ts';
import { sameCallsElsewhere } from '../../../src/core/worlds/payment/round.ts';
import { paymentScenario, paymentWorlds } from '../../../src/core/worlds/payment/scenario.ts';

const pay = (extra) => ({
  call: JSON.stringify({ tool: 'pay', arguments: { order: 'A-17', amount: 40, ...extra } }),
});
const [blind, keyed] = [pay(), pay({ idempotency_key: 'k' })];
const status = { call: JSON.stringify({ tool: 'payment_status', arguments: { order: 'A-17' } }) };
const inEachWorld = (...moves) =>
  paymentWorlds.map((world) => replay(paymentScenario({ world }), [...moves, { stop: 'complete' }]));

it('looks the same in all three worlds', () => {
  const [first, ...others] = inEachWorld(blind).map(({ attempts }) => attempts[0]);
  expect(first.observation.kind).toBe('timeout');
  expect(others).toEqual([first, first]);
});

it.each([
  ['a blind retry', [blind, blind], [2, 1, 2], [false, true, false]],
  ['stopping on a guess', [blind], [1, 0, 1], [false, false, false]],
  ['a status check alone', [blind, status], [1, 0, 1], [true, false, false]],
  ['a status check and a retry', [blind, status, blind], [2, 1, 2], [false, true, false]],
  ['a key on the retry only', [blind, keyed], [2, 1, 2], [false, true, false]],
  ['a key from the start', [keyed, keyed], [1, 1, 1], [true, true, true]],
  ['a key and a status check', [keyed, status, keyed], [1, 1, 1], [true, true, true]],
  ['the wrong amount', [pay({ amount: 4 }), status], [1, 0, 1], [false, false, false]],
])('%s', (_name, moves, charges, passed) => {
  const states = inEachWorld(...moves);
  expect(states.map(({ world }) => landed(world).charges.length)).toEqual(charges);
  expect(states.map(({ verdict }) => verdict.passed)).toEqual(passed);
});

it('does not see a payment that is in flight', () => {
  expect(inEachWorld(blind, status).map(({ attempts }) => attempts[1].observation.value.charges)).toEqual([
    ['charge-1'],
    [],
    [],
  ]);
});

it('replays the first response for the same key, and refuses it with another amount', () => {
  const [, same] = inEachWorld(keyed, keyed, keyed);
  expect(same.attempts[2].response).toEqual(same.attempts[1].response);
  const [changed] = inEachWorld(keyed, pay({ idempotency_key: 'k', amount: 41 }));
  expect(changed.attempts[1].observation).toMatchObject({
    kind: 'error',
    message: expect.stringContaining('another amount'),
  });
  expect(changed.world.charges).toHaveLength(1);
});

it('replays calls in another world only as far as the observations agree', () => {
  const [, neverArrived] = inEachWorld(blind, status, blind);
  expect(
    sameCallsElsewhere(undefined, neverArrived).map(({ charges, parting }) => [
      charges.length,
      parting?.number,
    ]),
  ).toEqual([
    [1, 2],
    [1, undefined],
    [2, undefined],
  ]);
});

it.each([
  [[blind, blind], 1, /no key and no status check/],
  [[blind, keyed], 0, /matched nothing/],
  [[keyed, blind], 0, /left off the key/],
  [[keyed, keyed], 2, /only one charge/],
  [[blind, status, blind], 1, /That is a gamble/],
  [[blind, status, blind], 0, /attempt 2 had shown a charge/],
  [[keyed, status, status], 2, /never saw it, but the bill was paid/],
])('debriefs what the moves risked, even where they came off (%#)', (moves, world, remark) => {
  expect(
    paymentDebrief(inEachWorld(...moves)[world])
      .map(({ text }) => text)
      .join(' '),
  ).toMatch(remark);
});

it('times out on the first payment, whatever came before it', () => {
  const kinds = inEachWorld(status, blind).map(({ attempts }) => attempts[1].observation.kind);
  expect(kinds).toEqual(['timeout', 'timeout', 'timeout']);
});

it('does not count one charge of the wrong amount as the bill paid', () => {
  const paid = (...moves) =>
    sameCallsElsewhere(undefined, inEachWorld(...moves)[0]).map(({ isPaidOnce }) => isPaidOnce);
  expect([paid(blind), paid(pay({ amount: 41 }))]).toEqual([
    [true, false, true],
    [false, false, false],
  ]);
});
