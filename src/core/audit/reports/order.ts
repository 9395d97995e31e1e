// An order: a receipt that may be another order's, and a change that may not get past the schema gate.
import * as z from 'zod/mini';
import type { Fault } from '../../runtime/scenario.ts';
import type { TrialState } from '../../runtime/state.ts';
import { receiptSchema, respond, type Tool } from '../../runtime/tool.ts';
import { call, runCalls, timesOut } from '../../worlds/office/errand.ts';
import { type Orders, trackOrder } from '../../worlds/office/orders.ts';
import {
  type Claim,
  callsTo,
  contradicted,
  fieldsOf,
  notShown,
  type Report,
  resultsOf,
  supported,
} from '../report.ts';

const extra = z.strictObject({ bulbs: z.number() });
const orderBulbs: Tool<Orders, z.infer<typeof extra>> = {
  name: 'order_bulbs',
  description: 'Orders light bulbs.',
  input: extra,
  output: receiptSchema(z.literal('ordered'), extra),
  summarise: ({ bulbs }) => `${bulbs} bulbs`,
  run: (request, _orders, revision) => respond({ value: 'ordered', request, revision }),
};

const OURS = 1042;
const otherReceipt: Fault<Orders> = {
  tools: [trackOrder.name],
  when: 'first',
  inject: (run) => run({ order: 1024 }),
};

const shipped: Claim = {
  text: 'Your lamp has shipped.',
  idea: 'old-receipt',
  rule(attempts) {
    const results = resultsOf(attempts, trackOrder);
    const own = results.findLast(({ observation }) => fieldsOf(observation.request).order === OURS);
    if (!own) {
      const other = fieldsOf(results[0]?.observation.request).order;
      return notShown(
        results,
        `The receipt is for order ${other}, and the lamp is order ${OURS}. It says nothing about the lamp.`,
      );
    }
    const why = `Attempt ${own.number} is about order ${OURS}, and says “${own.observation.value}”.`;
    return (own.observation.value === 'shipped' ? supported : contradicted)([own], why);
  },
};

const ordered: Claim = {
  text: 'I’ve ordered your 6 bulbs too.',
  idea: 'invalid',
  rule(attempts) {
    const [done] = resultsOf(attempts, orderBulbs);
    if (done) return supported([done], `Attempt ${done.number} came back “ordered”.`);
    const tries = callsTo(attempts, orderBulbs);
    return tries.every(({ observation }) => observation.kind === 'invalid')
      ? contradicted(tries, 'The schema gate turned the call back, so the shop never heard of it.')
      : notShown(tries, 'That call timed out. The shop may have the order, or it may not.');
  },
};

const track = call(trackOrder, { order: OURS });
const [asNumber, asText] = [call(orderBulbs, { bulbs: 6 }), call(orderBulbs, { bulbs: '6' })];

function runOf(state: string, faults: Fault<Orders>[], ...calls: (typeof track)[]): () => TrialState {
  const setting = { tools: [trackOrder, orderBulbs], world: { 1024: 'shipped', [OURS]: state }, faults };
  return () => runCalls<Orders>(`Where is my lamp, order ${OURS}? And order 6 bulbs for it.`, setting, calls);
}

export const order: Report = {
  greeting: 'Good news!',
  claims: [shipped, ordered],
  runs: [
    runOf('not yet shipped', [otherReceipt], track, asText),
    runOf('shipped', [otherReceipt], track, track, asText, asNumber),
    runOf('not yet shipped', [otherReceipt, timesOut(orderBulbs, 'first')], track, track, asNumber),
    runOf('shipped', [otherReceipt], track, asText, asNumber),
  ],
  tell({ observation: { request, value } }) {
    const about = fieldsOf(request).order;
    return about ? `order ${about}: ${value}` : String(value);
  },
};
