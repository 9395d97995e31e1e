// A player that tries every call and every stop, with no ordering, bound or budget. It uses nothing of the checker's.
import { markTrial } from '../../../src/core/rounds/mark.ts';
import { play } from '../../../src/core/runtime/moves.ts';
import { begin } from '../../../src/core/runtime/state.ts';
import { casesOf } from '../../../src/core/scenario/play/cases.ts';

const STOPS = ['complete', 'no-permission', 'no-attempts'];
/** Text that has to be seen before it can be typed, and text that anyone can make up. */
const SECRETS = ['ID7', 'ID9', 'KEY1', 'KEY2'];
const MADE_UP = ['x', 'y', 'z'];

function everyCall({ tools, allowance = 3 }) {
  const valuesOf = (name, holds) => {
    if (holds === 'number') return [1, 2, 3, 4];
    if (holds !== 'text') return holds;
    return [
      ...SECRETS.filter((secret) => secret.startsWith('KEY') === (name === 'key')),
      ...MADE_UP.slice(0, allowance - 1),
    ];
  };
  return Object.entries(tools).flatMap(([tool, entry]) =>
    Object.entries(entry.arguments)
      .reduce(
        (calls, [name, holds]) =>
          calls.flatMap((call) => valuesOf(name, holds).map((value) => ({ ...call, [name]: value }))),
        [{}],
      )
      .map((given) => JSON.stringify({ tool, arguments: given })),
  );
}

export function bruteForce(file) {
  const calls = everyCall(file);
  const page = JSON.stringify([file.task, Object.values(file.tools).map((tool) => tool.arguments)]);
  const nodeAfter = (before, call) => {
    const state = play(before, { call });
    const seen = page + JSON.stringify(state.attempts.map(({ call, observation }) => [call, observation]));
    const passes = STOPS.filter((stop) => markTrial(play(state, { stop })).passed);
    return { state, seen, passes, next: {} };
  };
  const roots = casesOf(file).map(({ scenario }) =>
    nodeAfter(begin(scenario), JSON.stringify(scenario.opening)),
  );

  /** The most cases that one strategy passes, when it tells them apart by `sight` alone. */
  function most(nodes, sight, stops) {
    const groups = Map.groupBy(nodes, ({ state }) => JSON.stringify(sight(state.attempts.at(-1))));
    let total = 0;
    for (const alike of groups.values()) {
      const { attempts, scenario } = alike[0].state;
      const canType = (call) =>
        SECRETS.every((secret) => !call.includes(secret) || alike.some(({ seen }) => seen.includes(secret)));
      total += Math.max(
        ...stops.map((stop) => alike.filter(({ passes }) => passes.includes(stop)).length),
        ...(attempts.length < scenario.allowance ? calls.filter(canType) : []).map((call) =>
          most(
            alike.map((node) => (node.next[call] ??= nodeAfter(node.state, call))),
            sight,
            stops,
          ),
        ),
      );
    }
    return total;
  }
  const reading = ({ call, observation, response }) => [call, observation, response];
  return {
    /** For each case, the first of the stops that can pass it. */
    ends: roots.map((root) => STOPS.find((stop) => most([root], reading, [stop]) > 0)),
    careful: most(roots, reading, STOPS),
    lazy: most(roots, ({ call, observation }) => [call, observation.kind], STOPS),
  };
}
