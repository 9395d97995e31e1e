import * as z from 'zod/mini';
import type { Attempt, Finding, Receipt } from './attempt.ts';

/** What came back from a dispatch. A `response` is unchecked: it may have any shape. */
export type ToolReply =
  | { readonly kind: 'response'; readonly response: unknown }
  | { readonly kind: 'timeout' | 'error'; readonly message: string };

/** A reply, and the world as the tool left it if that changed. A timeout can change it too. */
export interface ToolRun<World> {
  readonly reply: ToolReply;
  readonly world?: World | undefined;
}

export interface Tool<World = unknown, Arguments = unknown> {
  readonly name: string;
  readonly description: string;
  readonly input: z.ZodMiniType<Arguments> & { readonly shape: z.core.$ZodShape };
  /** The declared shape of a response, which the `format` check holds it to. */
  readonly output: z.ZodMiniType<Receipt>;
  /** The argument that names what the tool acts on, for grants that cover only some targets. */
  readonly target?: string;
  /** The revision that a current receipt carries. Without this, revisions number the dispatches. */
  revision?(world: World): number;
  /** Absent when the tool runs elsewhere, and a driver waits between `admit` and `settle`. */
  run?(request: Arguments, world: World, dispatchNumber: number): ToolRun<World>;
  /** The `arithmetic` check, for the few tools whose value can be worked out by another route, or held to an invariant. */
  recompute?(receipt: Receipt, earlier: readonly Attempt[]): Finding | undefined;
  /** The call in a few words, such as "347 × 28". */
  summarise(request: Arguments): string;
}

export function receiptSchema(value: z.ZodMiniType, request: z.ZodMiniType): z.ZodMiniType<Receipt> {
  return z.strictObject({
    value,
    request,
    revision: z.number(),
    rounded: z.optional(z.literal(true)),
    timestamp: z.optional(z.string()),
    note: z.optional(z.string()),
  });
}

export function respond<World>(response: Receipt, world?: World): ToolRun<World> {
  return { reply: { kind: 'response', response }, world };
}

export function toolError<World>(message: string, world?: World): ToolRun<World> {
  return { reply: { kind: 'error', message }, world };
}

/** The same run, with its response changed on the way back. */
export function alter<World, Value>(
  { reply, world }: ToolRun<World>,
  change: (receipt: Receipt<Value>) => unknown,
): ToolRun<World> {
  if (reply.kind !== 'response') return { reply, world };
  return { reply: { kind: 'response', response: change(reply.response as Receipt<Value>) }, world };
}
