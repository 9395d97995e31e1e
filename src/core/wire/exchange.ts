// An attempt and a tool, reduced to what every wire format has a place for.
import * as z from 'zod/mini';
import type { Attempt } from '../runtime/attempt.ts';
import type { Tool } from '../runtime/tool.ts';
import { isRecord } from '../text/json.ts';

export type ToolOutline = Pick<Tool, 'name' | 'description' | 'input' | 'output'>;

export interface Declaration {
  readonly name: string;
  readonly description: string;
  readonly input: object;
  readonly output: object;
}

export interface Exchange {
  readonly number: number;
  readonly tool: string;
  /** For the formats that carry arguments as text, which need not be JSON. */
  readonly argumentsText: string;
  /** For the formats that carry only an object. Anything else travels as text in a field called `unreadable`. */
  readonly argumentsObject: object;
  readonly isWrapped: boolean;
  readonly resultText: string;
  /** Absent when the observation is a failure. */
  readonly receipt: object | undefined;
}

export function jsonSchemaOf(schema: z.ZodMiniType): object {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { unrepresentable: 'any' });
  return rest;
}

export function declare({ name, description, input, output }: ToolOutline): Declaration {
  return { name, description, input: jsonSchemaOf(input), output: jsonSchemaOf(output) };
}

export function exchangeOf({ number, text, call, observation }: Attempt): Exchange {
  const { kind, ...receipt } = observation;
  const given = call?.arguments;
  const argumentsText = call ? (JSON.stringify(given) ?? '') : text;
  return {
    number,
    tool: call?.tool ?? /"tool"\s*:\s*"([\w-]+)"/.exec(text)?.[1] ?? 'unknown',
    argumentsText,
    argumentsObject: isRecord(given) ? given : { unreadable: argumentsText },
    isWrapped: !isRecord(given),
    // OpenAI's formats have no error flag, so a failure has to say what it is in its first word.
    resultText: kind === 'result' ? JSON.stringify(receipt) : `Error (${kind}): ${observation.message}`,
    receipt: kind === 'result' ? receipt : undefined,
  };
}
