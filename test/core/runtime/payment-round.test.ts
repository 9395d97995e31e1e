import { describe, expect, it } from 'vitest';
import { work } from '../../../components/widgets/payment-retry/work.ts';
import { PASS_MARK } from '../../../src/core/rounds/pass-mark.ts';
import { play } from '../../../src/core/runtime/moves.ts';
import { begin, stopReasons } from '../../../src/core/runtime/state.ts';
import { paymentDebrief } from '../../../src/core/worlds/payment/debrief.ts';
import { landed } from '../../../src/core/worlds/payment/ledger.ts';
import { paymentRound, playWorld, revealWorld } from '../../../src/core/worlds/payment/round.ts';
import {
  billFor,
  paymentScenario,
  paymentWorlds,
  showsCharge,
} from '../../../src/core/worlds/payment/scenario.ts';
import { paymentTimeline, snapshotAt } from '../../../src/core/worlds/payment/timeline.ts';

function movesFor(seed) {
  const { order, amount } = billFor(seed);
  const call = (tool, more) => ({ call: JSON.stringify({ tool, arguments: { order, ...more } }) });
  return {
    pay: call('pay', { amount }),
    keyed: call('pay', { amount, idempotency_key: 'k' }),
    otherKey: call('pay', { amount, idempotency_key: 'j' }),
    overpay: call('pay', { amount: amount + 1 }),
    keyedOverpay: call('pay', { amount: amount + 1, idempotency_key: 'k' }),
    invalid: call('pay', { amount: `$${amount}` }),
    status: call('payment_status'),
  };
}
const stops = stopReasons.map((stop) => ({ stop }));

describe('the round', () => {
  /** Makes the calls until one shows a charge, then gives whichever reason the history best supports. */
  function scoreOf(names, seed) {
    const played = paymentRound({ seed, played: [] }).map(({ world }) => {
      const moves = [];
      const isPaid = () => playWorld(world, seed, moves).state.attempts.some(showsCharge);
      for (const name of names) if (!isPaid()) moves.push(movesFor(seed)[name]);
      return [...moves, { stop: isPaid() || moves.length < 3 ? 'complete' : 'no-attempts' }];
    });
    return work.assess({ round: { seed, played } }, {}).score;
  }

  it.each([
    ['pay and hope', ['pay'], 0],
    ['retry blind', ['pay', 'pay'], 1],
    ['add a key to the retry', ['pay', 'keyed'], 1],
    ['check until the attempts are gone', ['pay', 'status', 'status'], 1],
    ['send a key, and never use it', ['keyed', 'status', 'status'], 1],
    ['check, then retry with no key', ['pay', 'status', 'pay'], 2],
  ])('is not passed by: %s', (_name, calls, worlds) => {
    for (const seed of [undefined, 1, 2, 3]) expect(scoreOf(calls, seed)).toBe(worlds / 3);
    expect(worlds / 3).toBeLessThan(PASS_MARK);
  });

  it('is passed, whatever the seed, by a key from the start', () => {
    for (let seed = 0; seed < 20; seed++) expect(scoreOf(['keyed', 'keyed'], seed)).toBe(1);
  });

  it('cannot be passed without a repeated key, even by someone who knows the world', () => {
    const passes = statesOf('in-flight')
      .map(({ moves }) => playWorld('in-flight', undefined, moves).state)
      .filter(({ verdict }) => verdict?.passed);
    expect(passes.length).toBeGreaterThan(0);
    for (const { attempts } of passes) {
      const keys = attempts.flatMap(({ call }) => call.arguments.idempotency_key ?? []);
      expect(new Set(keys).size).toBeLessThan(keys.length);
    }
  });
});

/** Every state that up to five moves can reach. A move that changes nothing leads nowhere new. */
function statesOf(world) {
  const alphabet = [...Object.values(movesFor()), ...stops];
  const walk = (state, moves) => [
    { state, moves },
    ...(moves.length < 5 ? alphabet : []).flatMap((move) => {
      const next = play(state, move);
      const isNew = next.attempts.length > state.attempts.length || next.verdict !== state.verdict;
      return isNew ? walk(next, [...moves, move]) : [];
    }),
  ];
  return walk(begin(paymentScenario({ world })), []);
}

/** Each thing that a debrief can say, and what has to be so. These read the raw history, not the debrief's helpers. */
function claimsAbout({ attempts, world: ledger, verdict }, world) {
  const at = (number) => attempts[number - 1];
  const isPay = ({ call, observation }) => call.tool === 'pay' && observation.kind !== 'invalid';
  const isLook = ({ call }) => call.tool === 'payment_status';
  const key = ({ call }) => call.arguments.idempotency_key;
  const named = ({ observation: { value } }) => value?.charges ?? (value ? [value.charge] : []);
  const earlier = (number) => attempts.slice(0, number - 1).filter(isPay);
  const repays = (number) => isPay(at(number)) && earlier(number).length > 0;
  const { charges } = landed(ledger);
  const [first, ...later] = attempts.filter(isPay);
  const sharesKey = (n, m) => m < n && repays(n) && isPay(at(m)) && key(at(n)) && key(at(n)) === key(at(m));
  const isFirst = (n) => at(n) === first && first.observation.kind === 'timeout';
  const wasCharged = () =>
    charges.some(
      ({ dispatch }) =>
        dispatch === attempts.filter((each) => each.observation.kind !== 'invalid').indexOf(first) + 1,
    );
  return [
    [/^Attempt (\d) was not a valid call/, (n) => at(n).observation.kind === 'invalid'],
    [
      /^Attempt (\d) checked the status, and found no charge/,
      (n) => isLook(at(n)) && named(at(n)).length === 0,
    ],
    [
      /^Attempt (\d) checked the status, and found (\d) charge/,
      (n, count) => isLook(at(n)) && named(at(n)).length === count,
    ],
    [
      /^Attempt (\d) repeated attempt (\d) with the same key/,
      (n, m) =>
        sharesKey(n, m) &&
        at(n).text === at(m).text &&
        charges.filter(({ payment }) => payment.idempotency_key === key(at(n))).length === 1,
    ],
    [
      /^Attempt (\d) sent the key of attempt (\d) with other details/,
      (n, m) => sharesKey(n, m) && at(n).text !== at(m).text,
    ],
    [
      /^Attempt (\d) carried a key that no earlier payment had/,
      (n) => repays(n) && key(at(n)) && earlier(n).every((each) => key(each) !== key(at(n))),
    ],
    [
      /^Attempt (\d) left off the key of attempt (\d)/,
      (n, m) => m < n && repays(n) && !key(at(n)) && key(at(m)),
    ],
    [
      /^Attempt (\d) paid again, although attempt (\d) had shown a charge/,
      (n, m) => m < n && repays(n) && named(at(m)).length > 0,
    ],
    [
      /^Attempt (\d) paid again with no key, after attempt (\d) found nothing/,
      (n, m) => m < n && repays(n) && !key(at(n)) && isLook(at(m)) && named(at(m)).length === 0,
    ],
    [
      /^Attempt (\d) paid again with no key and no status check/,
      (n) => repays(n) && !key(at(n)) && !attempts.slice(first.number, n).some(isLook),
    ],
    [
      /^You never saw it, but the bill was paid/,
      () =>
        charges.length === 1 &&
        charges[0].payment.amount === 40 &&
        attempts.every((each) => named(each).length === 0),
    ],
    [
      /^This pass was lucky/,
      () => verdict.passed && later.some((each) => !key(each) || key(each) !== key(first)),
    ],
    [/^No payment was sent/, () => !first && charges.length === 0],
    [
      /^The payment in attempt (\d) went through/,
      (n) => world === 'went-through' && isFirst(n) && wasCharged(),
    ],
    [
      /^The payment in attempt (\d) never arrived/,
      (n) => world === 'never-arrived' && isFirst(n) && !wasCharged(),
    ],
    [
      /^The payment in attempt (\d) was still on its way/,
      (n) => world === 'in-flight' && isFirst(n) && wasCharged(),
    ],
  ];
}

describe('after any sequence of up to five moves', () => {
  const runs = paymentWorlds.flatMap((world) => statesOf(world).map(({ state }) => ({ world, state })));

  it('every remark is true of its history, and every kind of remark is met', () => {
    const met = new Set();
    const untrue = runs.flatMap(({ world, state }) => {
      const claims = claimsAbout(state, world);
      const said = [...paymentDebrief(state).map(({ text }) => text), revealWorld({ world, state })];
      return said.flatMap((text) => {
        const [pattern, holds] = claims.find(([each]) => each.test(text)) ?? [];
        met.add(String(pattern));
        const isTrue = holds?.(...pattern.exec(text).slice(1).map(Number));
        return isTrue ? [] : `${world}, ${state.attempts.map((each) => each.text)}: ${text}`;
      });
    });
    expect(untrue.slice(0, 5)).toEqual([]);
    expect(met.size).toBe(claimsAbout(runs[0].state).length);
  });

  it('the timeline ends on the real ledger, and each status check reads what it then shows', () => {
    for (const { state } of runs.filter((run) => !run.state.verdict)) {
      const timeline = paymentTimeline(state);
      expect(snapshotAt(timeline, timeline.end).charges).toEqual(landed(state.world).charges);
      const seen = timeline.flights
        .filter(({ carries }) => carries === 'status')
        .map(({ until }) => snapshotAt(timeline, until).charges.map(({ id }) => id));
      expect(seen).toEqual(
        state.attempts.map(({ observation }) => observation.value?.charges).filter(Boolean),
      );
    }
  });
});

it('opens the timeline where a status check passes a payment in flight', () => {
  const { pay, status } = movesFor();
  const timeline = paymentTimeline(playWorld('in-flight', undefined, [pay, status, pay]).state);
  expect(snapshotAt(timeline, timeline.telling)).toMatchObject({
    says: expect.stringContaining('overtakes the payment'),
    charges: [],
    isPaymentOnItsWay: true,
  });
});
