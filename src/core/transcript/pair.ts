import { append } from '../text/lists.ts';
import type { CallEvent, Event, ResultEvent } from './formats/log.ts';
import { toJson } from './json.ts';

type Keyed = Pick<ResultEvent, 'id' | 'tool'>;

export interface Pairing {
  /** Whether calls that were waiting together shared an id, which leaves only their order to go by. */
  byOrder: boolean;
}

function idOf({ id }: Keyed): string {
  return toJson(id ?? '');
}

const hasId = ({ id }: Keyed): boolean => id !== undefined && id !== null && id !== '';

/** An id, narrowed by the tool's name wherever every result under that id names a tool called under it. */
function keysFor(
  calls: Keyed[],
  results: Keyed[],
  idFor: (event: Keyed) => string,
): (event: Keyed) => string {
  if (!results.some((result) => result.tool)) return idFor;
  const named = (event: Keyed): string => `${idFor(event)} ${toJson(event.tool)}`;
  const called = new Set(calls.map(named));
  const unnamed = new Set(results.filter((result) => !called.has(named(result))).map(idFor));
  return (event) => (unnamed.has(idFor(event)) ? idFor(event) : named(event));
}

/**
 * Gives each result its call: the nearest earlier unanswered call of its id. Calls sent in one turn are equally near,
 * so results that arrive together are dealt to them in order.
 */
export function pair(events: Event[]): Pairing {
  const calls = events.filter((event) => event.type === 'call');
  const results = events.filter((event) => event.type === 'result');
  // Ids on one side only pair nothing. Order and the tools' names are all that is left.
  const lacksIds = (side: Keyed[]): boolean => side.length > 0 && side.every(({ id }) => id === undefined);
  const isOneSided = (lacksIds(calls) && results.some(hasId)) || (lacksIds(results) && calls.some(hasId));
  const keyOf = keysFor(calls, results, isOneSided ? () => '' : idOf);
  // Gemini has no need of ids: order is its rule.
  const isOrderTheRule = lacksIds(calls) && results.every((result) => result.tool);
  const pairing: Pairing = { byOrder: false };
  const waiting = new Map<string, CallEvent[]>();
  let arrived = new Map<string, ResultEvent[]>();

  function deal(): void {
    for (const [key, answers] of arrived) {
      const open = waiting.get(key) ?? [];
      pairing.byOrder ||= open.length > 1 && !isOrderTheRule;
      if (open.length <= answers.length) waiting.delete(key);
      const nearest = open.splice(-answers.length).sort((a, b) => b.turn - a.turn);
      for (const [index, answer] of answers.entries()) answer.call = nearest[index];
    }
    if (arrived.size > 0) arrived = new Map();
  }

  for (const event of events) {
    if (event.type === 'result') append(arrived, keyOf(event), event);
    if (event.type === 'result' || event.type === 'message') continue;
    deal();
    if (event.type === 'call') {
      append(waiting, keyOf(event), event);
    } else {
      // A server may ignore a cancellation, so the call goes on waiting.
      event.call = waiting.get(idOf(event))?.at(-1);
    }
  }
  deal();
  return pairing;
}
