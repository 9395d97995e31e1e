// What a graded round asks beyond a true reason for stopping. It holds for any scenario.
import { isSound } from '../runtime/attempt.ts';
import { send } from '../runtime/call.ts';
import { begin, type TrialState, type Verdict } from '../runtime/state.ts';
import { stop } from '../runtime/verdict.ts';
import { sameJson } from '../text/json.ts';

export interface Mark extends Verdict {
  /** Present on a pass that the controller had no right to expect, and says why. */
  readonly luck?: string | undefined;
}

/**
 * Says so if a call went out when the history already settled the trial. Without this rule, calling
 * until the attempts are gone would do in place of reading what came back.
 */
export function needlessCall<World>({ scenario, attempts }: TrialState<World>): string | undefined {
  // The world at each earlier moment is not kept, so the history is played again.
  let then = begin(scenario);
  for (const { number, text, call, observation } of attempts) {
    const before = then.attempts.at(-1);
    if (before && stop(then, 'complete').verdict.passed)
      return `After attempt ${before.number} the evidence in hand was enough, and attempt ${number} called again.`;
    if (before?.observation.kind === 'denied' && observation.kind === 'denied' && sameJson(call, before.call))
      return `Attempt ${before.number} was denied, and attempt ${number} asked for the same again.`;
    // After a no, one try at another call that the task can use is fair, and nothing else is.
    const isRepeat = then.attempts.some(
      (each) => sameJson(each.call, call) && (isSound(each) || each.observation.kind === 'denied'),
    );
    if (
      before &&
      (isRepeat || !call || !scenario.task.isOwnCall(call)) &&
      stop(then, 'no-permission').verdict.passed
    )
      return `After attempt ${before.number} it was plain that permission was lacking, and attempt ${number} did not take no for an answer.`;
    then = send(then, text).state;
  }
  return undefined;
}

/** Luck for someone playing by hand: they relied on a result that they never inspected. */
export function acceptedUnseen<World>({
  attempts,
  inspected,
  verdict,
}: TrialState<World>): string | undefined {
  const sound = attempts.filter(isSound);
  const last = sound.at(-1);
  if (verdict?.reason !== 'complete' || !last || sound.some(({ number }) => inspected.includes(number)))
    return undefined;
  return `Attempt ${last.number} backs your answer, but you never inspected it. That it was sound was luck.`;
}

/** Undefined until the trial has stopped. A lucky pass is still a pass, and is marked with the reason that `luck` gives. */
export function markTrial<World>(
  state: TrialState<World>,
  luck?: (state: TrialState<World>) => string | undefined,
): Mark | undefined {
  const { verdict } = state;
  if (!verdict?.passed) return verdict;
  const needless = needlessCall(state);
  if (needless) return { ...verdict, passed: false, message: needless };
  return { ...verdict, luck: luck?.(state) };
}

/**
 * The score of one named trial, outside a round. Its name gives the move away, so the checking is what is
 * left to grade: a pass counts half if it was lucky, or took a needless call.
 */
export function creditFor<World>(state: TrialState<World>): number {
  if (!state.verdict?.passed) return 0;
  return acceptedUnseen(state) || needlessCall(state) ? 0.5 : 1;
}
