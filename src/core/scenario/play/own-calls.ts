// The calls that a task can use. The file never lists them: they follow from its evidence, effects and grants.
import type { Call } from '../../runtime/attempt.ts';
import { isRecord } from '../../text/json.ts';
import type { Arguments, Response } from '../file/format.ts';
import { answersTo, asksFor, type Setting } from './setting.ts';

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
export function filledCall({ file, entry, tools }: Setting, tool: string, given: Arguments = {}): Call {
  const { arguments: declared = {}, idempotencyKey } = tools.get(tool) ?? {};
  const known = new Map(
    Object.entries({
      ...file.opening.arguments,
      ...(entry.opening?.tool === tool && entry.opening.arguments),
      ...given,
    }),
  );
  const entries = Object.entries(declared).map(([name, holds]) => {
    const value = known.get(name);
    if (Array.isArray(holds)) return [name, holds.find((choice) => choice === value) ?? holds[0]];
    if (holds === 'number') return [name, typeof value === 'number' ? value : 0];
    return [name, typeof value === 'string' ? value : name === idempotencyKey ? 'key-1' : ''];
  });
  return { tool, arguments: Object.fromEntries(entries) };
}

/** That call, and then each that differs from it in one choice that `given` leaves open. */
function withEachChoice(setting: Setting, tool: string, given: Arguments): Call[] {
  const others = Object.entries(setting.tools.get(tool)?.arguments ?? {}).flatMap(([name, holds]) =>
    Array.isArray(holds) && !Object.hasOwn(given, name) ? holds.map((choice) => ({ [name]: choice })) : [],
  );
  return [{}, ...others].map((other) => filledCall(setting, tool, { ...given, ...other }));
}

export function ownCallsOf(setting: Setting): OwnCalls {
  const { sources, possible, grants } = setting;
  const needed = neededEffects(setting);
  const answers = (call: Call | undefined): readonly Response[] => answersTo(setting, call);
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
    const granted = grants.flatMap((grant) => (grant.tool === tool ? [grant.when] : []));
    const named = sourcesOf(tool).map((source) => source.arguments);
    return (named.length > 0 ? named : [{}]).flatMap((given) =>
      [...granted, {}].flatMap((allowed) => withEachChoice(setting, tool, { ...allowed, ...when, ...given })),
    );
  });
  return {
    has,
    stepsOf,
    all: [...new Map(calls.map((call) => [JSON.stringify(call), call])).values()].filter(has),
  };
}
