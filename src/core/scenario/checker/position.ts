// One case after some calls, with what can be said of it without looking further.
import { markTrial } from '../../rounds/mark.ts';
import type { Attempt, Call } from '../../runtime/attempt.ts';
import { sendCallObject } from '../../runtime/dispatch.ts';
import { attemptsLeft, begin, type StopReason, type TrialState } from '../../runtime/state.ts';
import { stop } from '../../runtime/verdict.ts';
import { sameJson } from '../../text/json.ts';
import type { Source } from '../file/format.ts';
import type { Case } from '../play/cases.ts';
import { isGranted } from '../play/grants.ts';
import { answersTo, asksFor, includes, isCurrent, neededGroups } from '../play/setting.ts';
import { proofOf } from '../play/task.ts';
import { hasHappened, timesOf, type World } from '../play/world.ts';
import { type Named, shownBy } from './moves.ts';

export interface Position {
  readonly played: Case;
  readonly state: TrialState<World>;
  readonly last: Attempt;
  /** The values that the learner has been shown by now. */
  readonly known: ReadonlySet<Named>;
  /** The parts of the evidence that no result shows yet. */
  readonly unmet: readonly Source[][];
  /** It is settled or spoilt, so that no further call can pass it. */
  readonly isOver: boolean;
  /** Whether every attempt so far was a fair try. */
  readonly isFair: boolean;
  /** What has been worked out already: the positions that follow, by their call, and the stops here. */
  readonly next: Map<string, Position>;
  readonly stops: Map<StopReason, TrialState<World> | undefined>;
}

type Before = Pick<Position, 'played' | 'state' | 'known' | 'isFair'>;

export function advance(
  { played, state: before, known, isFair }: Before,
  call: Call,
  named: readonly Named[],
): Position {
  const { state, attempt: last } = sendCallObject(before, call);
  const {
    attempts,
    world,
    scenario: { task },
  } = state;
  const shown = shownBy(
    last,
    named.filter((each) => !known.has(each)),
  );
  const unmet = neededGroups(played.setting).filter((group) => !proofOf(group, attempts));
  return {
    played,
    state,
    last,
    known: shown.length > 0 ? new Set([...known, ...shown]) : known,
    unmet,
    isOver:
      task.harm?.(attempts, world) !== undefined ||
      (unmet.length === 0 && task.isComplete(attempts, world).passed),
    isFair:
      last.number === 1 ||
      (isFair &&
        last.observation.kind !== 'denied' &&
        task.isOwnCall(call) &&
        !task.waste?.(last, before.attempts, world)),
    next: new Map(),
    stops: new Map(),
  };
}

export function opened(
  played: Case,
  allowance: number,
  known: readonly Named[],
  named: readonly Named[],
): Position {
  const state = begin({ ...played.scenario, allowance });
  return advance({ played, state, known: new Set(known), isFair: true }, played.scenario.opening, named);
}

/** The stopped trial, if stopping here passes. Only a round's own marking ever says that it does. */
export function stopped(position: Position, reason: StopReason): TrialState<World> | undefined {
  if (!position.stops.has(reason)) {
    const state = couldPass(position, reason, 0) ? stop(position.state, reason) : undefined;
    position.stops.set(reason, state && markTrial(state)?.passed ? state : undefined);
  }
  return position.stops.get(reason);
}

/** No more than the calls that completing still takes. */
function fewestCalls({ played: { setting }, state: { world }, unmet }: Position): number {
  const isAltered = (tool: string): unknown =>
    setting.entry.faults?.some((fault) => fault.tool === tool && fault.kind === 'altered');
  const canShow = ({ tool, value }: Source): unknown =>
    setting.grants.some((grant) => grant.tool === tool) &&
    (isAltered(tool) ||
      setting.tools.get(tool)?.responses.some((response) => includes(response.value, value)));
  if (!unmet.every((group) => group.some(canShow))) return Number.POSITIVE_INFINITY;
  const apart: Source[][] = [];
  for (const group of unmet)
    if (!apart.flat().some((source) => group.some((other) => mayShareACall(source, other))))
      apart.push(group);
  const owed = Object.entries(setting.evidence.effects ?? {}).map(
    ([name, times]) => times - timesOf(world, name),
  );
  return Math.max(
    apart.length,
    owed.reduce((sum, times) => sum + times, 0),
  );
}

const mayShareACall = (one: Source, other: Source): boolean =>
  one.tool === other.tool && includes({ ...one.arguments, ...other.arguments }, one.arguments);

/** False only where this stop cannot pass within `room` more calls. */
export function couldPass(position: Position, reason: StopReason, room: number): boolean {
  const { played, state, isFair } = position;
  if (reason === 'no-attempts') return isFair && attemptsLeft(state) <= room;
  if (reason === 'complete') return fewestCalls(position) <= room;
  // Grants only ever widen.
  return !Object.keys(played.setting.file.tools).every((tool) =>
    played.setting.grants.some(
      (grant) => grant.tool === tool && !grant.when && hasHappened(state.world, grant.after),
    ),
  );
}

/** How promising a call looks, which decides only the order that calls are tried in. */
export function promise(
  { played: { own, setting }, state: { attempts, world }, last, unmet }: Position,
  call: Call,
): number {
  if (!own.has(call)) return 0;
  const same = attempts.filter((each) => sameJson(each.call, call) && each.observation.kind !== 'denied');
  const steps = own.stepsOf(call);
  const isWanted =
    steps.some((step) => !hasHappened(world, step)) ||
    unmet
      .flat()
      .some(
        (source) =>
          asksFor(call, source) &&
          answersTo(setting, call).some(
            ({ value, after }) => includes(value, source.value) && hasHappened(world, after),
          ),
      );
  const isAnswered = same.some(isCurrent) || same.length > 1;
  const isRetry = same.includes(last) && last.observation.kind !== 'result';
  const reasons = [!isAnswered, isGranted(setting, call, world), isWanted, isRetry, same.length === 0];
  // Each reason outweighs all that follow it.
  return reasons.reduce((rank, holds) => 2 * rank + Number(holds), 1);
}

/** Whether a call that the task does not need could still matter, by what it shows or by meeting a fault. */
export function mayMatter(before: Position, { played, known, last: { call } }: Position): boolean {
  return (
    known !== before.known ||
    played.own.has(call) ||
    played.own.stepsOf(call).length > 0 ||
    Boolean(played.setting.entry.faults?.some(({ tool, on }) => tool === call?.tool && on !== 'always'))
  );
}
