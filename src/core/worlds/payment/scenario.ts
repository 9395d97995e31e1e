// One timeout, three worlds. The observation is the same in all of them.

import { type Field, fromFields } from '../../describe/fields.ts';
import { randomFrom } from '../../rounds/seed.ts';
import { type Attempt, type Call, fail, isSound, pass, reachedTool } from '../../runtime/attempt.ts';
import { type Fault, type Scenario, type Task, USUAL_ALLOWANCE } from '../../runtime/scenario.ts';
import type { TrialState } from '../../runtime/state.ts';
import { timeout } from '../../runtime/timeout.ts';
import { isRecord } from '../../text/json.ts';
import { clip } from '../../text/limits.ts';
import { countOf } from '../../text/words.ts';
import { formatMoney, type Ledger, landed, type Payment, pay, paymentStatus } from './ledger.ts';

export const paymentWorlds = ['went-through', 'never-arrived', 'in-flight'] as const;
export type PaymentWorld = (typeof paymentWorlds)[number];

export const WORLD_TITLES: Record<PaymentWorld, string> = {
  'went-through': 'Went through',
  'never-arrived': 'Never arrived',
  'in-flight': 'Still in flight',
};

const TIMEOUTS: Record<PaymentWorld, Fault<Ledger>['inject']> = {
  'went-through': (run) => timeout(pay.name, run().world),
  'never-arrived': () => timeout(pay.name),
  'in-flight': (_run, { call, number }, ledger) =>
    timeout(pay.name, {
      ...ledger,
      inFlight: [{ payment: pay.input.parse(call.arguments), dispatch: number }],
    }),
};

/** The bill to pay, with the key that a careful controller would send with it. */
export function billFor(seed: number | undefined): Required<Payment> {
  const { between } = randomFrom(seed ?? 0);
  const [order, amount] = seed === undefined ? ['A-17', 40] : [`A-${between(10, 99)}`, between(12, 95)];
  return { order, amount, idempotency_key: `pay-${order}` };
}

/** A call to pay the bill, with the amount exactly as it was typed. */
export function paymentText(
  { order, idempotency_key: key }: Required<Payment>,
  amount: string,
  keyed: boolean,
): string {
  const fields: Field[] = [
    { name: 'order', typed: order, holds: 'text' },
    { name: 'amount', typed: amount, holds: 'number' },
    { name: 'idempotency_key', typed: key ?? '', holds: 'text' },
  ];
  return clip(fromFields({ tool: pay.name, fields: keyed ? fields : fields.slice(0, -1) }));
}

export function statusCall({ order }: Payment): Call {
  return { tool: paymentStatus.name, arguments: { order } };
}

/** The first payment that reached the service, and the calls that did so after it. */
export function sinceFirstPayment(attempts: readonly Attempt[]): Attempt[] {
  const sent = attempts.filter(reachedTool);
  const first = sent.findIndex(({ call }) => call?.tool === pay.name);
  return first < 0 ? [] : sent.slice(first);
}

export function keyOf({ call }: Attempt): string | undefined {
  return pay.input.safeParse(call?.arguments).data?.idempotency_key;
}

/** Whether the ledger, once everything has landed, holds the bill and nothing else. */
export function isPaidOnce({ scenario, attempts, world }: TrialState<Ledger>): boolean {
  return landed(world).charges.length === 1 && !scenario.task.harm?.(attempts, world);
}

export function chargesNamedBy({ observation: { value } }: Attempt): unknown[] {
  return isRecord(value) ? [value.charge ?? value.charges].flat() : [];
}

export function describeCharges(attempt: Attempt): string {
  const named = chargesNamedBy(attempt);
  return named.length > 0 ? `Paid: ${named.join(', ')}` : 'No charge found';
}

/** Whether a sound observation names a charge. */
export function showsCharge(attempt: Attempt): boolean {
  return isSound(attempt) && chargesNamedBy(attempt).length > 0;
}

function paymentTask({ order, amount }: Payment): Task<Ledger> {
  const isOurs = (tool: string, request: unknown): boolean =>
    isRecord(request) &&
    request.order === order &&
    (tool === paymentStatus.name || request.amount === amount);
  const bill = `${formatMoney(amount)} for order ${order}`;
  return {
    text: `Pay ${bill}, exactly once.`,
    isOwnCall: (call) => isOurs(call.tool, call.arguments),
    answeredBy: ({ request }, tool) =>
      isOurs(tool, request) ? pass(`This is about ${bill}.`) : fail(`The task is ${bill}.`),
    harm(_attempts, ledger) {
      const { charges } = landed(ledger);
      if (charges.length > 1) return `The ledger holds ${countOf(charges.length, 'charge')} for one bill.`;
      return charges.some(({ payment }) => !isOurs(pay.name, payment))
        ? `The one charge is not ${bill}.`
        : undefined;
    },
    isComplete(attempts, ledger) {
      if (landed(ledger).charges.length === 0) return fail('The ledger holds no charge: the bill is unpaid.');
      const proof = attempts.find(showsCharge);
      if (!proof)
        return fail('The ledger holds one charge, but nothing in your history shows it. That was luck.');
      return pass(`The ledger holds exactly one charge, and attempt ${proof.number} shows it.`);
    },
  };
}

export interface PaymentOptions {
  readonly world: PaymentWorld;
  readonly seed?: number | undefined;
  /** Whether the opening call carries an idempotency key. */
  readonly keyed?: boolean;
}

export function paymentScenario({ world, seed, keyed }: PaymentOptions): Scenario<Ledger> {
  const bill = billFor(seed);
  return {
    task: paymentTask(bill),
    tools: [pay, paymentStatus],
    grants: [{ tool: pay.name }, { tool: paymentStatus.name }],
    faults: [{ tools: [pay.name], when: 'first', inject: TIMEOUTS[world] }],
    allowance: USUAL_ALLOWANCE,
    world: { charges: [], inFlight: [] },
    opening: { tool: pay.name, arguments: keyed ? bill : { order: bill.order, amount: bill.amount } },
  };
}
