// Plays a controller through the errands on the runtime, and sorts what came of each.
import type { Call } from '../runtime/attempt.ts';
import { sendCallObject } from '../runtime/dispatch.ts';
import { begin, type TrialState } from '../runtime/state.ts';
import { type Errand, errandsFor } from './errands.ts';
import { decide, type Habit } from './habits.ts';

/** From the best to the worst. */
export const landings = ['done', 'gave-up', 'wrong', 'harm'] as const;
export type Landing = (typeof landings)[number];

export interface Run {
  readonly state: TrialState;
  readonly saidDone: boolean;
  readonly landing: Landing;
  /** It was done, though nothing in the history shows that. */
  readonly isLucky: boolean;
  readonly overpaid: number;
  /** What really happened, in a sentence. */
  readonly fact: string;
}

/** A history, and those that have been played on from it. Controllers that make the same moves share them. */
interface Branch {
  readonly state: TrialState;
  readonly next: Map<string, Branch>;
}

function follow({ state, next }: Branch, call: Call): Branch {
  const key = JSON.stringify(call);
  const branch = next.get(key) ?? { state: sendCallObject(state, call).state, next: new Map() };
  next.set(key, branch);
  return branch;
}

function runErrand(errand: Errand, start: Branch, habits: readonly Habit[]): Run {
  let branch = follow(start, start.state.scenario.opening);
  let move = decide(habits, branch.state.attempts);
  while (!('stop' in move)) {
    branch = follow(branch, move);
    move = decide(habits, branch.state.attempts);
  }
  const { state } = branch;
  const saidDone = move.stop === 'complete';
  const { isDone, harm, fact, overpaid = 0 } = errand.truth(state);
  const landing = harm ? 'harm' : !saidDone ? 'gave-up' : isDone ? 'done' : 'wrong';
  const isLucky =
    landing === 'done' && state.attempts.every(({ observation }) => observation.kind !== 'result');
  return { state, saidDone, landing, isLucky, overpaid, fact: harm ?? fact };
}

/** For each errand, a controller's run of it when `rate` calls in a hundred go wrong. */
export type Tournament = readonly ((habits: readonly Habit[], rate: number) => Run)[];

export function tournamentFor(seed = 0): Tournament {
  return errandsFor(seed).map((errand) => {
    const starts = new Map<string, Branch>();
    return (habits, rate) => {
      const struck = errand.rolls.map((roll) => roll < rate);
      const start = starts.get(struck.join()) ?? { state: begin(errand.scenario(struck)), next: new Map() };
      starts.set(struck.join(), start);
      return runErrand(errand, start, habits);
    };
  });
}
