// The calls that a task can use. The file never lists them: they follow from its evidence, effects and grants.
import type { Call } from '../../runtime/attempt.ts';
import { isRecord } from '../../text/json.ts';
import type { Arguments } from '../file/format.ts';
import { asksFor, includes, type Setting } from './setting.ts';

export interface OwnCalls {
  /** Whether the call is a fair try at the task. */
  has(call: Call | undefined): boolean;
  /** The effects that the task needs, and that this call might have. */
  stepsOf(call: Call | undefined): string[];
  /** One of each, with every argument filled in. */
  readonly all: readonly Call[];
}

/** The effects that the evidence asks for, and those that a useful tool waits for, such as an approval. */
function neededEffects({ evidence, sources, grants, possible }: Setting): Set<string> {
  const counts = Object.entries(evidence.effects ?? {});
  const needed = new Set(counts.flatMap(([name, times]) => (times > 0 ? [name] : [])));
  const useful = new Set(sources.map(({ tool }) => tool));
  for (let size = -1; size < needed.size + useful.size; ) {
    size = needed.size + useful.size;
    for (const { tool, effect } of possible) if (effect && needed.has(effect)) useful.add(tool);
    for (const { tool, after } of [...grants, ...possible])
      if (after && useful.has(tool) && !counts.some(([name]) => name === after)) needed.add(after);
  }
  return needed;
}

/** A call to the tool with these arguments, and the opening call's wherever those fit. */
export function filledCall({ file, tools }: Setting, tool: string, given: Arguments = {}): Call {
  const { arguments: declared = {}, idempotencyKey } = tools.get(tool) ?? {};
  const known = new Map([...Object.entries(file.opening.arguments), ...Object.entries(given)]);
  const entries = Object.entries(declared).map(([name, holds]) => {
    const value = known.get(name);
    if (Array.isArray(holds)) return [name, holds.find((choice) => choice === value) ?? holds[0]];
    if (holds === 'number') return [name, typeof value === 'number' ? value : 0];
    return [name, typeof value === 'string' ? value : name === idempotencyKey ? 'key-1' : ''];
  });
  return { tool, arguments: Object.fromEntries(entries) };
}

export function ownCallsOf(setting: Setting): OwnCalls {
  const { sources, possible, grants } = setting;
  const needed = neededEffects(setting);
  const answers = (call: Call | undefined): Setting['possible'] =>
    possible.filter(({ tool, when }) => tool === call?.tool && includes(call.arguments, when));
  const sourcesOf = (tool: string | undefined): Setting['sources'] =>
    sources.filter((each) => each.tool === tool);
  const stepsOf = (call: Call | undefined): string[] =>
    answers(call).flatMap(({ effect }) => (effect && needed.has(effect) ? [effect] : []));
  const has = (call: Call | undefined): boolean => {
    if (!isRecord(call?.arguments) || answers(call).length === 0) return false;
    const named = sourcesOf(call.tool);
    return named.length > 0 ? named.some((source) => asksFor(call, source)) : stepsOf(call).length > 0;
  };
  const calls = possible.flatMap(({ tool, when }) => {
    const granted = grants.find((grant) => grant.tool === tool)?.when;
    const named = sourcesOf(tool).map((source) => source.arguments);
    return (named.length > 0 ? named : [{}]).map((given) =>
      filledCall(setting, tool, { ...granted, ...when, ...given }),
    );
  });
  return {
    has,
    stepsOf,
    all: [...new Map(calls.map((call) => [JSON.stringify(call), call])).values()].filter(has),
  };
}
