// A payment service, small but real: a second call makes a second charge unless a key says otherwise.
import * as z from 'zod/mini';
import { receiptSchema, respond, type Tool, toolError } from '../../runtime/tool.ts';
import { sameJson } from '../../text/json.ts';
import { formatNumber, quote, shorten } from '../../text/words.ts';

const paymentSchema = z.strictObject({
  order: z.string(),
  amount: z.number().check(z.gte(1), z.lte(10_000)),
  idempotency_key: z.optional(z.string().check(z.minLength(1))),
});
export type Payment = z.infer<typeof paymentSchema>;

export interface Charge {
  readonly id: string;
  readonly payment: Payment;
  /** The dispatch that carried it. */
  readonly dispatch: number;
}

export interface Ledger {
  readonly charges: readonly Charge[];
  /** Payments on their way, which a status check cannot see yet. */
  readonly inFlight: readonly Omit<Charge, 'id'>[];
}

export const formatMoney = (amount: number): string => `$${formatNumber(amount)}`;

function book(charges: readonly Charge[], arrival: Omit<Charge, 'id'>): Charge[] {
  return [...charges, { ...arrival, id: `charge-${charges.length + 1}` }];
}

/** The ledger once everything on its way has arrived. */
export function landed({ charges, inFlight }: Ledger): Ledger {
  return { charges: inFlight.reduce<readonly Charge[]>(book, charges), inFlight: [] };
}

const countCharges = ({ charges }: Ledger): number => charges.length;

export const pay: Tool<Ledger, Payment> = {
  name: 'pay',
  description:
    'Charges an amount in dollars for an order. A repeated idempotency_key replays the first response.',
  input: paymentSchema,
  output: receiptSchema(z.strictObject({ charge: z.string() }), paymentSchema),
  revision: countCharges,
  summarise: ({ order, amount, idempotency_key: key }) =>
    `${formatMoney(amount)} for ${shorten(order)}, ${key ? `key ${shorten(key)}` : 'no key'}`,
  run(payment, before, dispatch) {
    // Payments are served in the order sent, so one that is in flight lands first.
    const { charges } = landed(before);
    const key = payment.idempotency_key;
    const known =
      key === undefined ? -1 : charges.findIndex((charge) => charge.payment.idempotency_key === key);
    const after = { charges: known < 0 ? book(charges, { payment, dispatch }) : charges, inFlight: [] };
    const position = known < 0 ? charges.length : known;
    const charge = after.charges[position];
    if (!charge || !sameJson(charge.payment, payment)) {
      return toolError(
        `The key ${quote(key ?? '')} was first used with another amount or order. This call charged nothing.`,
        after,
      );
    }
    return respond({ value: { charge: charge.id }, request: charge.payment, revision: position + 1 }, after);
  },
};

const statusSchema = z.strictObject({ order: z.string() });

export const paymentStatus: Tool<Ledger, z.infer<typeof statusSchema>> = {
  name: 'payment_status',
  description: 'Lists the charges that the ledger holds for an order. It changes nothing.',
  input: statusSchema,
  output: receiptSchema(z.strictObject({ charges: z.array(z.string()) }), statusSchema),
  revision: countCharges,
  summarise: ({ order }) => shorten(order),
  run(request, ledger) {
    const charges = ledger.charges
      .filter(({ payment }) => payment.order === request.order)
      .map(({ id }) => id);
    return respond({ value: { charges }, request, revision: countCharges(ledger) });
  },
};
