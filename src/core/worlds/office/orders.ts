// A shop's tracking tool. Its world is each order's state, by its number.
import * as z from 'zod/mini';
import { receiptSchema, respond, type Tool } from '../../runtime/tool.ts';

export type Orders = Readonly<Record<number, string>>;

const lookUp = z.strictObject({ order: z.number() });

export const trackOrder: Tool<Orders, z.infer<typeof lookUp>> = {
  name: 'track_order',
  description: 'Says where an order is.',
  input: lookUp,
  output: receiptSchema(z.string(), lookUp),
  summarise: ({ order }) => `order ${order}`,
  run: (request, orders, revision) => respond({ value: orders[request.order], request, revision }),
};
