// The questions that the checker asks of a file, each as one search.
import { type StopReason, stopReasons, type TrialState } from '../../runtime/state.ts';
import type { ScenarioFile } from '../file/format.ts';
import { MOST } from '../file/limits.ts';
import { allowanceOf } from '../play/brief.ts';
import { type Case, casesOf } from '../play/cases.ts';
import type { World } from '../play/world.ts';
import { type Named, namedIn, shownAtFirst } from './moves.ts';
import { advance, opened, type Position } from './position.ts';
import { type Aim, MOST_CALLS, type Search, search } from './search.ts';

/** The stops that end a task, as running out of attempts does not. */
const SETTLING: readonly StopReason[] = ['complete', 'no-permission'];

/** A case alone gets this many calls, since there may be twelve of them. */
const MOST_CALLS_ALONE = MOST_CALLS / 5;

const careful: Aim['sight'] = ({ call, observation, response }) => [call, observation, response];
const blind: Aim['sight'] = ({ call, observation }) => [call, observation.kind];

export interface Players {
  /** Someone who knows which case this is. */
  alone(played: Case, stops: readonly StopReason[]): Search;
  /** One strategy for all of these, which reads every observation. */
  careful(cases: readonly Case[], stops?: Aim['stops']): Search;
  /** One that sees only the kind of each observation. */
  lazy(cases: readonly Case[]): Search;
  /** The values, never shown, with which someone who had read the file would settle the case. */
  unshown(played: Case): Named[];
  /** The least allowance, above the file's, that is enough to settle the case. */
  allowanceFor(played: Case): number | undefined;
}

export function playersOf(file: ScenarioFile): Players {
  const named = namedIn(file);
  const atFirst = shownAtFirst(file, named);
  const allowance = allowanceOf(file);
  const starts = new Map(casesOf(file).map((played) => [played, opened(played, allowance, atFirst, named)]));
  const startOf = (played: Case): Position => starts.get(played) as Position;
  const one = (start: Position, stops: readonly StopReason[]): Search =>
    search([start], { sight: careful, stops: () => stops, named, mostCalls: MOST_CALLS_ALONE });
  const settled = (start: Position): TrialState<World> | undefined =>
    one(start, SETTLING).passes.get(start.played);
  const all = (
    cases: readonly Case[],
    sight: Aim['sight'],
    stops: Aim['stops'] = () => stopReasons,
  ): Search => search(cases.map(startOf), { sight, stops, named, mostCalls: MOST_CALLS });

  return {
    alone: (played, stops) => one(startOf(played), stops),
    careful: (cases, stops) => all(cases, careful, stops),
    lazy: (cases) => all(cases, blind),
    unshown(played) {
      let position = startOf(played);
      if (position.known.size === named.length) return [];
      const knowing = opened(played, allowance, named, named);
      const way =
        settled(knowing) ??
        (one(position, stopReasons).passes.size > 0
          ? undefined
          : one(knowing, stopReasons).passes.get(played));
      return (way?.attempts.slice(1) ?? []).flatMap(({ call = played.scenario.opening }) => {
        const { known } = position;
        position = advance(position, call, named);
        return named.filter(
          (each) =>
            !known.has(each) && each.tool === call.tool && Object(call.arguments)[each.name] === each.value,
        );
      });
    },
    allowanceFor(played) {
      for (let more = allowance + 1; more <= MOST.allowance; more += 1) {
        const { passes, gaveUp } = one(opened(played, more, atFirst, named), SETTLING);
        if (passes.size > 0) return more;
        if (gaveUp) break;
      }
      return undefined;
    },
  };
}
