// Plays a written controller through each round, by the same steps and the same grading as a reader.

import { markTrial } from '../rounds/mark.ts';
import type { Attempt, CheckStatus } from '../runtime/attempt.ts';
import { send } from '../runtime/call.ts';
import { attemptsLeft, begin } from '../runtime/state.ts';
import { stop } from '../runtime/verdict.ts';
import { pretty } from '../text/json.ts';
import type { CodeError, Decision, RunRecord } from './record.ts';
import { type Round, roundsFor } from './rounds.ts';

/** What a controller is shown of an attempt. The checks are left out, because making them is its job. */
export type Seen = Pick<Attempt, 'call' | 'observation'>;

/** Undefined when there is no decision to be had, and the round is not run. */
export type Controller = (round: Round, history: readonly Seen[]) => Decision | undefined;

/** An attempt, and what the controller did on seeing it. */
export interface Turn extends Decision {
  readonly attempt: Attempt;
}

export interface RoundResult {
  readonly round: Round;
  readonly status: CheckStatus;
  readonly turns: readonly Turn[];
  readonly message: string;
  readonly fault?: CodeError;
  /** What became of the files, or what the payments risked. */
  readonly world: string;
  /** It passed, but only because of what the controller could not see. */
  readonly isLucky: boolean;
}

export function playRound(round: Round, decide: Controller): RoundResult {
  const { scenario } = round;
  let { state, attempt } = send(begin(scenario), pretty(scenario.opening));
  const turns: Turn[] = [];
  const end = (status: CheckStatus, message: string): RoundResult => ({
    round,
    status,
    turns,
    message,
    world: round.explain(state),
    isLucky: status === 'pass' && Boolean(round.tookRisk?.(state)),
  });
  for (;;) {
    const decision = decide(
      round,
      state.attempts.map(({ call, observation }) => ({ call, observation })),
    );
    if (!decision) return end('not-run', 'The run ended before this trial.');
    turns.push({ ...decision, attempt });
    const { move } = decision;
    if ('fault' in move) return { ...end('fail', move.fault.message), fault: move.fault };
    if ('stop' in move) {
      const stopped = stop(state, move.stop);
      const { passed, message } = markTrial(stopped) ?? stopped.verdict;
      const shortfall = passed ? round.shortfall?.(stopped) : undefined;
      return end(passed && !shortfall ? 'pass' : 'fail', shortfall ?? message);
    }
    if (attemptsLeft(state) === 0)
      return end(
        'fail',
        'No attempts were left, and the controller proposed another call instead of stopping. It reached no tool.',
      );
    ({ state, attempt } = send(state, move.call));
  }
}

export function replayRun(run: RunRecord): RoundResult[] {
  return roundsFor(run.seed).map((round) =>
    playRound(round, ({ id }, history) => run.decisions[id]?.[history.length - 1]),
  );
}

export function countPassed(results: readonly RoundResult[]): number {
  return results.filter(({ status }) => status === 'pass').length;
}
