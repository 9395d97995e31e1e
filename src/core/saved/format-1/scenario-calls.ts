// Which calls a scenario's task could use in format 1, and which of them wasted an attempt.
import { type Attempt, type Call, reachedTool } from '../../runtime/attempt.ts';
import type { Arguments } from '../../scenario/file/format.ts';
import { isGranted } from '../../scenario/play/grants.ts';
import { ranges } from '../../scenario/play/invariants.ts';
import type { OwnCalls } from '../../scenario/play/own-calls.ts';
import { asksFor, includes, isCurrent, type Setting } from '../../scenario/play/setting.ts';
import { hasHappened, timesOf, type World } from '../../scenario/play/world.ts';
import { isRecord, sameJson } from '../../text/json.ts';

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
function filledCall({ file, tools }: Setting, tool: string, given: Arguments = {}): Call {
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

/** Asking again is fair unless the answer is already known, and another call that the task can use is still open. */
export function waste(
  setting: Setting,
  own: OwnCalls,
  { call }: Attempt,
  earlier: readonly Attempt[],
  now: World,
): string | undefined {
  // An attempt is judged by how things stood when it was made.
  const dispatched = earlier.filter(reachedTool).length;
  const world = { ...now, effects: now.effects.filter(({ dispatch }) => dispatch <= dispatched) };
  const isAllDone = Object.entries(setting.evidence.effects ?? {}).every(
    ([effect, times]) => timesOf(world, effect) >= times,
  );
  /** With nothing left to do but wait, as for a job to finish, the next answer may always differ. */
  const isAwaited = (asked: Call | undefined, { observation }: Attempt): boolean =>
    isAllDone &&
    setting.sources.some((source) => asksFor(asked, source) && !includes(observation.value, source.value));
  const isSpent = (asked: Call | undefined): boolean => {
    // An answer holds until a call is made whose effect could change it.
    const mayChange = (step: string): boolean =>
      setting.possible.some(({ tool, after }) => tool === asked?.tool && after === step);
    const lastChange = earlier.findLastIndex(
      (each) => reachedTool(each) && own.stepsOf(each.call).some(mayChange),
    );
    const same = earlier
      .slice(lastChange + 1)
      .filter(
        (each) => sameJson(each.call, asked) && reachedTool(each) && each.observation.kind !== 'timeout',
      );
    const isSettled = (each: Attempt): boolean =>
      isCurrent(each) &&
      ranges(setting.evidence, Object(each.observation.value)).every(({ passed }) => passed);
    const latest = same.findLast(isCurrent);
    if (latest && isAwaited(asked, latest)) return false;
    return same.some(isSettled) || same.length >= 2;
  };
  const isOpen = (other: Call): boolean =>
    isGranted(setting, other, world) &&
    !isSpent(other) &&
    !own.stepsOf(other).some((step) => hasHappened(world, step));
  return isSpent(call) && own.all.some(isOpen) ? 'repeated' : undefined;
}
