// The best that one strategy can do over several cases, given how much of each observation it looks at.
import type { Attempt, Call } from '../../runtime/attempt.ts';
import { attemptsLeft, type StopReason, stopReasons, type TrialState } from '../../runtime/state.ts';
import { groupBy } from '../../text/lists.ts';
import type { Case } from '../play/cases.ts';
import type { World } from '../play/world.ts';
import { movesFrom, type Named } from './moves.ts';
import { advance, couldPass, mayMatter, type Position, promise, stopped } from './position.ts';

/** A search stops after this many calls. */
export const MOST_CALLS = 20_000;

export interface Aim {
  /** What the strategy takes in of an attempt. Cases that have looked alike so far get the same move. */
  readonly sight: (attempt: Attempt) => unknown;
  /** The stops that count in a case. */
  readonly stops: (played: Case) => readonly StopReason[];
  readonly named: readonly Named[];
  readonly mostCalls: number;
}

export interface Search {
  /** The stopped trial of each case that the best strategy passes. */
  readonly passes: ReadonlyMap<Case, TrialState<World>>;
  /** Whether it left moves untried, so that a better strategy may exist. */
  readonly gaveUp: boolean;
}

type Plan = (readonly [Case, TrialState<World>])[];

/** One sweep of a search. */
interface Sweep {
  /** The most calls in a plan. */
  readonly most: number;
  /** Only calls that the task can use, and no new idempotency key. */
  readonly isNarrow: boolean;
  /** The calls that may still be made, which sweeps can share. */
  readonly budget: { calls: number };
}

/** Depth first, the likeliest call first, and never into a branch that cannot beat the best so far. */
function sweep(
  starts: readonly Position[],
  { sight, stops, named }: Aim,
  { most, isNarrow, budget }: Sweep,
  least: number,
): Search {
  let gaveUp = false;
  const counts = ({ played }: Position, reason: StopReason): boolean => stops(played).includes(reason);
  const isOpen = (position: Position, room: number): boolean =>
    room > 0 &&
    !position.isOver &&
    stopReasons.some((reason) => counts(position, reason) && couldPass(position, reason, room));
  const isHopeful = (position: Position, room: number): boolean =>
    isOpen(position, room) ||
    stopReasons.some((reason) => counts(position, reason) && stopped(position, reason));

  function after(position: Position, call: Call): Position {
    const key = JSON.stringify(call);
    const next = position.next.get(key) ?? advance(position, call, named);
    if (!position.next.has(key)) budget.calls -= 1;
    position.next.set(key, next);
    return next;
  }

  const alike = (positions: readonly Position[]): Position[][] => [
    ...groupBy(positions, ({ last }) => JSON.stringify(sight(last))).values(),
  ];

  /** The best plan for the groups, if it passes more than `toBeat` cases, and otherwise any plan. */
  function planEach(groups: readonly Position[][], room: number, toBeat: number): Plan {
    const hopeful = groups.map((group) => group.filter((each) => isHopeful(each, room)));
    const found: Plan = [];
    let rest = hopeful.flat().length;
    for (const group of hopeful) {
      if (found.length + rest <= toBeat) break;
      rest -= group.length;
      found.push(...plan(group, room, toBeat - found.length - rest));
    }
    return found;
  }

  function plan(group: readonly Position[], room: number, toBeat: number): Plan {
    const stopping = (reason: StopReason): Plan =>
      group.flatMap((position) => {
        const state = counts(position, reason) && stopped(position, reason);
        return state ? [[position.played, state] as const] : [];
      });
    let best = stopReasons.map(stopping).reduce((one, other) => (other.length > one.length ? other : one));
    const open = group.filter((each) => isOpen(each, room));
    const [first] = open;
    const isBeatable = (): boolean => open.length > Math.max(best.length, toBeat);
    if (!first || !isBeatable()) return best;

    const known = new Set(group.flatMap((each) => [...each.known]));
    const { calls, isWhole } = movesFrom(
      first.played.setting.file,
      named,
      known,
      first.state.attempts,
      isNarrow,
    );
    const ranked = calls
      .map((call) => ({ call, rank: open.reduce((sum, each) => sum + promise(each, call), 0) }))
      .filter(({ rank }) => rank > 0 || !isNarrow)
      .sort((one, other) => other.rank - one.rank);
    for (const { call } of ranked) {
      if (!isBeatable()) return best;
      if (budget.calls <= 0) {
        gaveUp = true;
        return best;
      }
      const next = open.map((each) => after(each, call));
      const groups = alike(next);
      if (groups.length === 1 && !open.some((each, index) => mayMatter(each, next[index] as Position)))
        continue;
      const other = planEach(groups, room - 1, Math.max(best.length, toBeat));
      if (other.length > best.length) best = other;
    }
    gaveUp ||= !isWhole && isBeatable();
    return best;
  }

  return { passes: new Map(planEach(alike(starts), most, least)), gaveUp };
}

export function search(starts: readonly Position[], aim: Aim): Search {
  const room = starts[0] ? attemptsLeft(starts[0].state) : 0;
  const share = (part: number): Sweep['budget'] => ({ calls: aim.mostCalls * part });
  // A wrong first call can use up a deep sweep, so short plans get a turn of their own.
  const short = share(0.2);
  const sweeps: Sweep[] = [
    { most: room, isNarrow: true, budget: share(0.4) },
    { most: room, isNarrow: false, budget: share(0.4) },
    ...Array.from({ length: Math.max(room - 1, 0) }, (_, index) => ({
      most: index + 1,
      isNarrow: true,
      budget: short,
    })),
  ];
  let passes: Search['passes'] = new Map();
  for (const each of sweeps) {
    const found = sweep(starts, aim, each, passes.size);
    if (found.passes.size > passes.size) passes = found.passes;
    if (passes.size === starts.length || !(each.isNarrow || found.gaveUp)) return { passes, gaveUp: false };
  }
  return { passes, gaveUp: true };
}
