// A JSON value to a call: an object with a tool's name and its arguments, and nothing else.
import * as z from 'zod/mini';
import { holdsObject, isRecord } from '../text/json.ts';
import { describeValue, shapeProblem } from '../text/shape.ts';
import type { Call } from './attempt.ts';

const envelope = z.strictObject({ tool: z.string(), arguments: z.object({}) });

/** Reads only as far as the permission gate needs. Returns the problem when there is no tool's name. */
export function readEnvelope(value: unknown): Call | string {
  if (holdsObject(value))
    return 'The call is text that holds JSON. Send the object itself, without the outer quotes.';
  if (!isRecord(value)) {
    return `This is ${describeValue(value)}, not a call, so nothing ran. A call is one JSON object with "tool" and "arguments".`;
  }
  if (typeof value.tool === 'string') return { tool: value.tool, arguments: value.arguments };
  return `${shapeProblem(value, envelope, 'a call')} A call has "tool" and "arguments".`;
}

export function argumentsProblem(call: unknown, input: z.ZodMiniType): string | undefined {
  const given = isRecord(call) ? call.arguments : undefined;
  if (holdsObject(given)) {
    return 'The arguments are text that holds JSON: they were encoded twice. Send the object itself, without the outer quotes.';
  }
  return shapeProblem(call, envelope, 'a call') ?? shapeProblem(given, input, 'the arguments');
}
