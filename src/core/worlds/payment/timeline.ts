// What really happened, moment by moment: where each call had got to, and what the ledger held.
// The runtime has an order of events and no clock, so time here is in ticks that only keep that order.
import { type Attempt, reachedTool } from '../../runtime/attempt.ts';
import { send } from '../../runtime/call.ts';
import { begin, type TrialState } from '../../runtime/state.ts';
import { countOf } from '../../text/words.ts';
import { isStatus } from './debrief.ts';
import { type Charge, type Ledger, landed } from './ledger.ts';
import { chargesNamedBy } from './scenario.ts';

const TICKS = { attempt: 8, arrives: 3, returns: 6 } as const;

/** A call on its way to the service, or a reply on its way back. */
export interface Flight {
  readonly carries: 'payment' | 'status' | 'reply';
  readonly from: number;
  readonly until: number;
  /** It ends halfway. */
  readonly isLost?: boolean;
}

export interface Moment {
  readonly tick: number;
  readonly says: string;
  /** The ledger from this moment on, if it is one at which the ledger was touched. */
  readonly charges?: readonly Charge[];
  /** What the controller learns at this moment. */
  readonly heard?: string;
  readonly isTimeout?: boolean;
}

export interface PaymentTimeline {
  readonly calls: readonly { readonly tick: number; readonly word: string }[];
  readonly flights: readonly Flight[];
  readonly moments: readonly Moment[];
  readonly end: number;
  /** The moment most worth seeing: a status check that missed a payment, or else the end. */
  readonly telling: number;
}

function heardFrom(attempt: Attempt): string {
  const { kind } = attempt.observation;
  if (kind !== 'result') return kind === 'timeout' ? 'a timeout' : 'a refusal';
  const found = chargesNamedBy(attempt);
  if (!isStatus(attempt)) return `a receipt for ${found.join()}`;
  return `“${found.length > 0 ? countOf(found.length, 'charge') : 'no charge'} found”`;
}

function onArrival(attempt: Attempt, before: Ledger, after: Ledger): string {
  if (isStatus(attempt)) {
    return before.inFlight.length > 0
      ? 'The status check overtakes the payment. It reads a ledger that the payment has not reached yet.'
      : `The status check reads the ledger, which holds ${countOf(before.charges.length, 'charge')}.`;
  }
  if (after.charges.length > landed(before).charges.length)
    return `The service books it as ${after.charges.at(-1)?.id}.`;
  return 'The service has seen this key before, and books nothing.';
}

export function paymentTimeline({ scenario, attempts }: TrialState<Ledger>): PaymentTimeline {
  const end = attempts.length * TICKS.attempt + 1;
  const calls: PaymentTimeline['calls'][number][] = [];
  const flights: Flight[] = [];
  const moments: Moment[] = [];
  let telling: number | undefined;
  let state = begin(scenario);

  for (const [index, attempt] of attempts.entries()) {
    const before = state.world;
    state = send(state, attempt.text).state;
    const after = state.world;
    const from = index * TICKS.attempt;
    const [arrives, returns] = [from + TICKS.arrives, from + TICKS.returns];
    const carries = isStatus(attempt) ? 'status' : 'payment';
    const heard = heardFrom(attempt);
    const it = `Attempt ${attempt.number}`;
    calls.push({ tick: from, word: carries === 'status' ? 'check' : 'pay' });
    if (!reachedTool(attempt)) {
      moments.push({ tick: from, says: `${it} is refused by the runtime. Nothing is sent.`, heard });
      continue;
    }
    moments.push({
      tick: from,
      says: `${it}: a ${carries === 'status' ? 'status check' : 'payment'} sets out.`,
    });
    const isTimeout = attempt.observation.kind === 'timeout';

    if (after.inFlight.length > before.inFlight.length) {
      // The service takes payments in the order sent, so this one lands just before the next.
      const next = attempts.findIndex((each, at) => at > index && reachedTool(each) && !isStatus(each));
      const until = next < 0 ? end : next * TICKS.attempt + TICKS.arrives - 1;
      const { charges } = landed(after);
      flights.push({ carries, from, until });
      moments.push({
        tick: until,
        says: `The slow payment lands at last, as ${charges.at(-1)?.id}.`,
        charges,
      });
    } else if (isTimeout && after.charges.length === before.charges.length) {
      flights.push({ carries, from, until: arrives - 1, isLost: true });
      moments.push({
        tick: arrives - 1,
        says: 'The payment is lost on the way. The service never hears of it.',
      });
    } else {
      flights.push({ carries, from, until: arrives });
      flights.push({
        carries: 'reply',
        from: arrives,
        until: returns - Number(isTimeout),
        isLost: isTimeout,
      });
      moments.push({ tick: arrives, says: onArrival(attempt, before, after), charges: after.charges });
      if (isTimeout) moments.push({ tick: returns - 1, says: 'The reply is lost on the way back.' });
      if (carries === 'status' && before.inFlight.length > 0) telling ??= arrives;
    }
    const says = isTimeout ? 'The runtime stops waiting, and reports a timeout.' : `You receive ${heard}.`;
    moments.push({ tick: returns, says, heard, isTimeout });
  }
  return { calls, flights, moments: moments.sort((a, b) => a.tick - b.tick), end, telling: telling ?? end };
}

export interface Snapshot {
  readonly says: string;
  readonly charges: readonly Charge[];
  readonly lastHeard: string | undefined;
  readonly isPaymentOnItsWay: boolean;
}

export function snapshotAt({ moments, flights }: PaymentTimeline, tick: number): Snapshot {
  const past = moments.filter((moment) => moment.tick <= tick);
  return {
    says: past.at(-1)?.says ?? '',
    charges: past.findLast(({ charges }) => charges)?.charges ?? [],
    lastHeard: past.findLast(({ heard }) => heard)?.heard,
    isPaymentOnItsWay: flights.some(
      ({ carries, from, until }) => carries === 'payment' && from <= tick && tick < until,
    ),
  };
}
