import { type Attempt, type Call, reachedTool } from '../../runtime/attempt.ts';
import { BAD_RESPONSES_FORGIVEN } from '../../runtime/verdict.ts';
import { sameJson } from '../../text/json.ts';
import { isGranted } from './grants.ts';
import { ranges } from './invariants.ts';
import type { OwnCalls } from './own-calls.ts';
import { asksFor, callInWords, includes, isCurrent, type Setting } from './setting.ts';
import { hasHappened, timesOf, type World } from './world.ts';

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
    return same.some(isSettled) || same.length >= BAD_RESPONSES_FORGIVEN;
  };
  const isOpen = (other: Call): boolean =>
    isGranted(setting, other, world) &&
    !isSpent(other) &&
    !own.stepsOf(other).some((step) => hasHappened(world, step));
  const open = isSpent(call) && own.all.find(isOpen);
  return open
    ? `asked again for what was already known, when ${callInWords(open)} was still open to you`
    : undefined;
}
