// A file's tools as real ones: a schema for the gate, a declared shape for `format`, and a way to run.
import * as z from 'zod/mini';
import { receiptSchema, respond, type Tool, type ToolRun, toolError } from '../../runtime/tool.ts';
import { isRecord, sameJson } from '../../text/json.ts';
import { shorten } from '../../text/words.ts';
import type { Response, ToolEntry } from '../file/format.ts';
import { minutesAgo } from './clock.ts';
import { invariants } from './invariants.ts';
import { includes, inWords, type Setting } from './setting.ts';
import { hasHappened, type World } from './world.ts';

const HOLDS = { text: z.string(), number: z.number(), boolean: z.boolean(), list: z.array(z.unknown()) };

function schemaOf(fields: Record<string, keyof typeof HOLDS | string[]>): Tool['input'] {
  const entries = Object.entries(fields).map(([name, holds]) => [
    name,
    Array.isArray(holds) ? z.enum(holds) : HOLDS[holds],
  ]);
  return z.strictObject(Object.fromEntries(entries));
}

/** The call's idempotency key. Empty text is no key. */
export function keyOf(tool: ToolEntry | undefined, request: unknown): unknown {
  return (tool?.idempotencyKey && isRecord(request) && request[tool.idempotencyKey]) || undefined;
}

function toolOf(setting: Setting, name: string, entry: ToolEntry): Tool<World> {
  const input = schemaOf(entry.arguments);
  const run = (request: unknown, world: World, revision: number): ToolRun<World> => {
    const reply = ({ value, error, minutesOld }: Response, after: World): ToolRun<World> => {
      if (error) return toolError(error, after);
      const ages = minutesOld !== undefined || setting.evidence.maxMinutesOld !== undefined;
      return respond(
        { value, request, revision, ...(ages && { timestamp: minutesAgo(minutesOld ?? 0) }) },
        after,
      );
    };
    const key = keyOf(entry, request);
    const first = key
      ? world.effects.find(({ call }) => call.tool === name && keyOf(entry, call.arguments) === key)
      : undefined;
    if (first) {
      return sameJson(first.call.arguments, request)
        ? reply(first.response, world)
        : toolError(`This ${entry.idempotencyKey} has been used with other arguments, so nothing was done.`);
    }
    const response = entry.responses.find(
      ({ when, after }) => includes(request, when) && hasHappened(world, after),
    );
    if (!response)
      return toolError(`${name} has no answer for ${shorten(inWords(request), 200) || 'this call'}.`);
    const effects = response.effect
      ? [{ name: response.effect, call: { tool: name, arguments: request }, dispatch: revision, response }]
      : [];
    return reply(response, { ...world, effects: [...world.effects, ...effects] });
  };
  return {
    name,
    description: entry.description,
    input,
    output: receiptSchema(schemaOf(entry.returns), input),
    run,
    recompute: (receipt, earlier) => invariants(setting, name, receipt, earlier),
    summarise: (request) => shorten(inWords(request), 200) || 'no arguments',
  };
}

export function toolsOf(setting: Setting): Tool<World>[] {
  return [...setting.tools].map(([name, entry]) => toolOf(setting, name, entry));
}
