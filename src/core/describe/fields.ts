// A call as form fields and back. A field is written into the JSON exactly as typed, never coerced.
import type * as z from 'zod/mini';
import type { Tool } from '../runtime/tool.ts';
import { isRecord } from '../text/json.ts';
import { readJson } from '../text/read-json.ts';

export interface Field {
  readonly name: string;
  readonly typed: string;
  readonly holds: 'text' | 'number';
}

export interface CallFields {
  readonly tool: string;
  readonly fields: readonly Field[];
}

/** Undefined when the text holds something that fields could not show without losing part of it. */
export function toFields(text: string): CallFields | undefined {
  const reading = readJson(text);
  const call = reading.ok && isRecord(reading.value) ? reading.value : {};
  if (typeof call.tool !== 'string' || !isRecord(call.arguments) || Object.keys(call).length > 2)
    return undefined;
  const entries = Object.entries(call.arguments);
  const fits = (value: unknown): boolean =>
    typeof value === 'number' || (typeof value === 'string' && !/[\r\n]/.test(value));
  if (entries.length > 8 || !entries.every(([, value]) => fits(value))) return undefined;
  return {
    tool: call.tool,
    fields: entries.map(([name, value]) => ({
      name,
      typed: String(value),
      holds: typeof value === 'number' ? 'number' : 'text',
    })),
  };
}

export function fromFields({ tool, fields }: CallFields): string {
  const lines = fields.map(
    ({ name, typed, holds }) =>
      `    ${JSON.stringify(name)}: ${holds === 'text' ? JSON.stringify(typed) : typed}`,
  );
  return `{\n  "tool": ${JSON.stringify(tool)},\n  "arguments": {\n${lines.join(',\n')}\n  }\n}`;
}

/** The values that an argument is limited to, if it is. */
export function choicesFor<World>(tool: Tool<World> | undefined, name: string): string[] | undefined {
  const def = tool && Object.hasOwn(tool.input.shape, name) ? tool.input.shape[name]?._zod.def : undefined;
  return def?.type === 'enum' ? Object.keys((def as z.core.$ZodEnumDef).entries) : undefined;
}

/** The tool's fields, filled from `known` wherever a name matches. */
export function fieldsFor<World>(tool: Tool<World>, known: readonly Field[]): Field[] {
  return Object.entries(tool.input.shape).map(
    ([name, schema]) =>
      known.findLast((field) => field.name === name) ?? {
        name,
        typed: choicesFor(tool, name)?.[0] ?? '',
        holds: schema._zod.def.type === 'number' ? 'number' : 'text',
      },
  );
}
