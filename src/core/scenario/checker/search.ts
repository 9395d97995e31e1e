// The best that one strategy can do over several cases, given how much of each observation it looks at.

import { markTrial } from '../../rounds/mark.ts';
import type { Attempt, Call } from '../../runtime/attempt.ts';
import { sendCallObject } from '../../runtime/dispatch.ts';
import { attemptsLeft, begin, type StopReason, stopReasons, type TrialState } from '../../runtime/state.ts';
import { stop } from '../../runtime/verdict.ts';
import { sameJson } from '../../text/json.ts';
import type { Case } from '../play/cases.ts';
import type { World } from '../play/world.ts';

/** What a strategy takes in of an attempt. Cases that have looked alike so far get the same move. */
export type Sight = (attempt: Attempt) => unknown;

export interface Search {
  /** The stopped trial of each case that the best strategy passes. */
  readonly passes: ReadonlyMap<Case, TrialState<World>>;
  /** Whether it ran out of calls, so that a better strategy may exist. */
  readonly gaveUp: boolean;
}

/** One case after some calls. It remembers what follows, so that looking deeper repeats no call. */
interface Position {
  readonly played: Case;
  readonly state: TrialState<World>;
  /** The stops that would pass here. */
  readonly passing: ReadonlyMap<StopReason, TrialState<World>>;
  readonly next: Map<Call, Position>;
}

type Plan = (readonly [Case, TrialState<World>])[];

/** More passes first, then fewer that only ran out of attempts, then fewer calls. */
const worth = (plan: Plan): number =>
  plan.reduce(
    (sum, [, { verdict, attempts }]) =>
      sum + 1e6 - (verdict?.reason === 'no-attempts' ? 1e3 : 0) - attempts.length,
    0,
  );
const better = (best: Plan, other: Plan): Plan => (worth(other) > worth(best) ? other : best);

function positionOf(played: Case, state: TrialState<World>): Position {
  const stops = stopReasons.map((reason) => [reason, stop(state, reason)] as const);
  return {
    played,
    state,
    passing: new Map(stops.filter(([, stopped]) => markTrial(stopped)?.passed)),
    next: new Map(),
  };
}

/** Once a trial is settled or spoilt, no further call can pass it. */
const isOver = ({ state }: Position): boolean =>
  state.scenario.task.harm?.(state.attempts, state.world) !== undefined ||
  state.scenario.task.isComplete(state.attempts, state.world).passed;

/** It makes at most `mostCalls` calls. */
export function search(cases: readonly Case[], sight: Sight, mostCalls: number): Search {
  const calls = [
    ...new Map(cases.flatMap(({ own }) => own.all).map((call) => [JSON.stringify(call), call])).values(),
  ];
  let left = mostCalls;
  let gaveUp = false;

  const after = (position: Position, call: Call): Position[] => {
    let next = position.next.get(call);
    if (!next && left-- > 0) next = positionOf(position.played, sendCallObject(position.state, call).state);
    if (next) position.next.set(call, next);
    else gaveUp = true;
    return next ? [next] : [];
  };

  const planEach = (positions: readonly Position[], room: number): Plan => {
    const groups = new Map<string, Position[]>();
    for (const position of positions) {
      const seen = JSON.stringify(position.state.attempts.slice(-1).map(sight));
      groups.set(seen, [...(groups.get(seen) ?? []), position]);
    }
    return [...groups.values()].flatMap((alike) => plan(alike, room));
  };

  const plan = (alike: readonly Position[], room: number): Plan => {
    const stopping = (reason: StopReason): Plan =>
      alike.flatMap(({ played, passing }) => {
        const stopped = passing.get(reason);
        return stopped ? [[played, stopped] as const] : [];
      });
    let best = stopReasons.map(stopping).reduce(better);
    const open = alike.filter((position) => !isOver(position));
    // Of two plans that are as good, a retry reads better than a return to some earlier call.
    const isRetry = (call: Call): boolean => sameJson(call, open[0]?.state.attempts.at(-1)?.call);
    const ordered = [...calls.filter(isRetry), ...calls.filter((call) => !isRetry(call))];
    // Shallow plans first, so that the way shown is a short one and a long allowance costs nothing.
    for (let depth = 0; depth < room && best.length < open.length && !gaveUp; depth += 1)
      for (const call of ordered)
        best = better(
          best,
          planEach(
            open.flatMap((position) => after(position, call)),
            depth,
          ),
        );
    return best;
  };

  const starts = cases.map((played) =>
    positionOf(played, sendCallObject(begin(played.scenario), played.scenario.opening).state),
  );
  return { passes: new Map(planEach(starts, starts[0] ? attemptsLeft(starts[0].state) : 0)), gaveUp };
}
