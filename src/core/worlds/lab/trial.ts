// The published face of the runtime: the pure steps behind one object that remembers.
import type { Attempt, Call } from '../../runtime/attempt.ts';
import { send } from '../../runtime/call.ts';
import { callText } from '../../runtime/call-text.ts';
import type { Scenario } from '../../runtime/scenario.ts';
import { attemptsLeft, begin, type StopReason, stopReasons, type Verdict } from '../../runtime/state.ts';
import { stop } from '../../runtime/verdict.ts';
import { describeValue } from '../../text/shape.ts';
import { listOf } from '../../text/words.ts';
import { misplacedOption } from './options.ts';
import { labScenario, type TrialOptions } from './scenario.ts';

export interface Trial {
  /** The task in words. */
  readonly task: string;
  /** The call that the preset proposes to start with. It has not been sent. */
  readonly opening: Call;
  /** The history. Sending each attempt's `text` to a trial with the same options replays it. */
  readonly attempts: readonly Attempt[];
  readonly attemptsLeft: number;
  /** Absent until the trial stops. */
  readonly verdict: Verdict | undefined;
  /** Sends a call, as an object or as JSON text. Whatever is sent, it returns an attempt and never throws. */
  call(call: unknown): Attempt;
  /** Ends the trial and grades the reason against the history. Later stops return the same verdict. */
  stop(reason: StopReason): Verdict;
}

/** Throws a RangeError that names the cause for a misplaced option, an unknown preset, a bad seed or a task with no answer. */
export function createTrial(options: TrialOptions = {}): Trial {
  const problem = misplacedOption(options ?? {});
  if (problem) throw new RangeError(problem);
  return trialOf(labScenario(options ?? {}));
}

export function trialOf<World>(scenario: Scenario<World>): Trial {
  let state = begin(scenario);
  return {
    task: state.scenario.task.text,
    get opening(): Call {
      return JSON.parse(callText(state.scenario.opening));
    },
    get attempts(): readonly Attempt[] {
      return state.attempts;
    },
    get attemptsLeft(): number {
      return attemptsLeft(state);
    },
    get verdict(): Verdict | undefined {
      return state.verdict;
    },
    call(call: unknown): Attempt {
      const step = send(state, callText(call));
      state = step.state;
      return step.attempt;
    },
    stop(reason: StopReason): Verdict {
      if (!state.verdict && !stopReasons.includes(reason)) {
        const message = `The reason must be ${listOf(stopReasons, 'or')}, but ${describeValue(reason)} came. The trial goes on.`;
        return { reason, passed: false, message };
      }
      const stopped = stop(state, reason);
      state = stopped;
      return stopped.verdict;
    },
  };
}
