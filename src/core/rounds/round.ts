// A graded round that is played by hand, on any scenarios.

import { type Move, replay } from '../runtime/moves.ts';
import type { Scenario } from '../runtime/scenario.ts';
import type { TrialState } from '../runtime/state.ts';
import { pretty } from '../text/json.ts';
import { acceptedUnseen, type Mark, markTrial } from './mark.ts';
import { type Misreading, misreadingIn } from './misreading.ts';
import { RULES, type Rules } from './rules.ts';

export interface RoundCase<World> {
  /** Said only once the trial has stopped. */
  readonly title: string;
  readonly scenario: Scenario<World>;
}

export interface PlayedCase<World> extends RoundCase<World> {
  readonly state: TrialState<World>;
  /** Undefined until the trial stops. */
  readonly mark: Mark | undefined;
  /** Present when it was not passed. */
  readonly misreading: Misreading | undefined;
}

/** Each case starts with its opening call sent. `played` has the later moves of each case reached so far. */
export function playCases<World>(
  cases: readonly RoundCase<World>[],
  played: readonly (readonly Move[])[],
  rules: Rules = RULES,
): PlayedCase<World>[] {
  return cases.map(({ title, scenario }, index) => {
    const state = replay(scenario, [{ call: pretty(scenario.opening) }, ...(played[index] ?? [])]);
    const mark = markTrial(state, { rules, luck: acceptedUnseen });
    return {
      title,
      scenario,
      state,
      mark,
      misreading: mark?.passed === false ? misreadingIn(state) : undefined,
    };
  });
}
