// A graded round: what is saved of it, what each case comes to, and its score. Every dealt widget plays one.

import * as z from 'zod/mini';
import { type Move, replay } from '../runtime/moves.ts';
import type { Scenario } from '../runtime/scenario.ts';
import type { TrialState } from '../runtime/state.ts';
import { pretty } from '../text/json.ts';
import { acceptedUnseen, type Mark, markTrial } from './mark.ts';
import { type Misreading, misreadingIn } from './misreading.ts';
import type { Report } from './report.ts';
import { seedSchema } from './seed.ts';

export interface Round<AnyMove = Move> {
  /** Absent until the round has been dealt. */
  readonly seed?: number | undefined;
  /** The moves in each case so far. The last is the case on screen, and one past the end is the summary. */
  readonly played: readonly (readonly AnyMove[])[];
}

export const roundSchema = <AnyMove>(move: z.ZodMiniType<AnyMove>): z.ZodMiniType<Round<AnyMove>> =>
  z.strictObject({ seed: z.optional(seedSchema), played: z.array(z.array(move)).check(z.minLength(1)) });

export interface MarkedCase {
  /** Said only once the case is over. */
  readonly title: string;
  /** Undefined until then. */
  readonly mark: Pick<Mark, 'passed' | 'luck'> | undefined;
  /** Present when it was not passed. */
  readonly misreading?: Misreading | undefined;
  /** It is played, and not scored. */
  readonly isPractice?: boolean;
}

/** `what` completes "3 of 8 …". Undefined until a case is over. */
export function reportOnRound(cases: readonly Omit<MarkedCase, 'title'>[], what: string): Report | undefined {
  if (!cases.some(({ mark }) => mark)) return undefined;
  const marks = cases.filter(({ isPractice }) => !isPractice).map(({ mark }) => mark);
  const passed = marks.filter((mark) => mark?.passed).length;
  const lucky = marks.filter((mark) => mark?.luck).length;
  const done = !marks.includes(undefined);
  const summary = `${passed} of ${marks.length} ${what}${lucky ? ` (${lucky} by luck)` : ''}${done ? '' : ' so far'}.`;
  return { done, score: passed / marks.length, summary };
}

export interface RoundCase<World> {
  readonly title: string;
  readonly scenario: Scenario<World>;
  /** Why a pass was lucky, where that takes more than asking whether its result was inspected. */
  readonly luck?: ((state: TrialState<World>) => string | undefined) | undefined;
}

export interface PlayedCase<World> extends RoundCase<World>, MarkedCase {
  readonly state: TrialState<World>;
  readonly mark: Mark | undefined;
}

/** Trials played by hand, on any scenarios. Each starts with its opening call sent. */
export function playCases<World>(
  cases: readonly RoundCase<World>[],
  played: Round['played'],
): PlayedCase<World>[] {
  return cases.map(({ title, scenario, luck = acceptedUnseen }, index) => {
    const state = replay(scenario, [{ call: pretty(scenario.opening) }, ...(played[index] ?? [])]);
    const mark = markTrial(state, luck);
    return {
      title,
      scenario,
      luck,
      state,
      mark,
      misreading: mark?.passed === false ? misreadingIn(state) : undefined,
    };
  });
}
