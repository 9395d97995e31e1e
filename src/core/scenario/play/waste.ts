import { type Attempt, type Call, reachedTool } from '../../runtime/attempt.ts';
import { BAD_RESPONSES_FORGIVEN } from '../../runtime/verdict.ts';
import { sameJson } from '../../text/json.ts';
import { isGranted } from './grants.ts';
import { ranges } from './invariants.ts';
import type { OwnCalls } from './own-calls.ts';
import { asksFor, callInWords, includes, isCurrent, type Setting } from './setting.ts';
import { hasHappened, timesOf, type World, worldAfter } from './world.ts';

/** Asking again is fair unless the answer is already known, and another call that the task can use is still open. */
export function waste(
  setting: Setting,
  own: OwnCalls,
  { call }: Attempt,
  earlier: readonly Attempt[],
  now: World,
): string | undefined {
  // An attempt is judged by how things stood when it was made.
  const world = worldAfter(earlier, now);
  const isAllDone = Object.entries(setting.evidence.effects ?? {}).every(
    ([effect, times]) => timesOf(world, effect) >= times,
  );
  /** An answer holds until a call is made whose effect could change it. */
  const answersOf = (asked: Call | undefined): Attempt[] => {
    const mayChange = (step: string): boolean =>
      setting.possible.some(({ tool, after }) => tool === asked?.tool && after === step);
    const lastChange = earlier.findLastIndex(
      (each) => reachedTool(each) && own.stepsOf(each.call).some(mayChange),
    );
    return earlier
      .slice(lastChange + 1)
      .filter(
        (each) => sameJson(each.call, asked) && reachedTool(each) && each.observation.kind !== 'timeout',
      );
  };
  const isSettled = (each: Attempt): boolean =>
    isCurrent(each) && ranges(setting.evidence, Object(each.observation.value)).every(({ passed }) => passed);
  const isSpent = (asked: Call | undefined): boolean => {
    const answers = answersOf(asked);
    return answers.some(isSettled) || answers.length >= BAD_RESPONSES_FORGIVEN;
  };
  /** With nothing left to do but wait, as for a job to finish, the next answer may always differ. */
  const isAwaited = (asked: Call | undefined): boolean => {
    const latest = isAllDone && answersOf(asked).findLast(isCurrent);
    return Boolean(
      latest &&
        setting.sources.some(
          (source) => asksFor(asked, source) && !includes(latest.observation.value, source.value),
        ),
    );
  };
  // Waiting is better than asking what is known, and worse than a call that has not been answered.
  const isOpen = (other: Call): boolean =>
    isGranted(setting, other, world) &&
    !own.stepsOf(other).some((step) => hasHappened(world, step)) &&
    (!isSpent(other) || (isAwaited(other) && !isAwaited(call)));
  const open = isSpent(call) && own.all.find(isOpen);
  return open
    ? `asked again for what was already known, when ${callInWords(open)} was still open to you`
    : undefined;
}
