// Ways to play a round without the skill, and the best that any of them can do.

import { markTrial } from '../../../src/core/rounds/mark.ts';
import { send } from '../../../src/core/runtime/call.ts';
import { attemptsLeft, begin, stopReasons } from '../../../src/core/runtime/state.ts';
import { stop } from '../../../src/core/runtime/verdict.ts';

/** Every call that can be made from the task and the opening call alone, by a name that is the same in each trial. */
function callsFor({ task, scenario: { opening } }) {
  const { kind, operation, a, b, order, amount } = task;
  if (kind === 'delete') return { again: opening };
  if (kind === 'pay') {
    return {
      again: opening,
      unkeyed: { tool: 'pay', arguments: { order, amount } },
      status: { tool: 'payment_status', arguments: { order } },
    };
  }
  const other = opening.tool === 'calculator' ? 'backup_calculator' : 'calculator';
  const ask = (tool) => ({ tool, arguments: { operation, a, b } });
  return { again: opening, same: ask(opening.tool), other: ask(other) };
}

/** To be generous, a blind strategy also sees what is amiss with the opening call, and whether it has a key. */
function firstSight({ task, scenario: { opening, task: judge } }) {
  return [task.kind, judge.isOwnCall(opening), 'idempotency_key' in opening.arguments].join();
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const groupsOf = (trials, key) => [...Map.groupBy(trials, key).values()];

/** Trials that have looked alike so far must get the same move. This tries each move, and takes the best. */
function best(alike) {
  const stops = stopReasons.map(
    (reason) => alike.filter(({ state }) => markTrial(stop(state, reason)).passed).length,
  );
  if (attemptsLeft(alike[0].state) === 0) return Math.max(...stops);
  const calls = Object.keys(alike[0].calls).map((name) =>
    bestAfter(
      alike.map((trial) => ({ ...trial, state: send(trial.state, JSON.stringify(trial.calls[name])).state })),
    ),
  );
  return Math.max(...stops, ...calls);
}

// It may even see whether a payment's result names a charge, which is more than a kind.
const lastSight = ({ state }) => {
  const { kind, value } = state.attempts.at(-1).observation;
  return [kind, Boolean(value?.charge || value?.charges?.length)].join();
};
const bestAfter = (trials) => sum(groupsOf(trials, lastSight).map(best));

/** The share passed by the best of all strategies that see only the task and the kinds of observation. */
export function bestBlindScore(rounds) {
  const trials = rounds.map((round) => ({
    sight: firstSight(round),
    calls: callsFor(round),
    state: send(begin(round.scenario), JSON.stringify(round.scenario.opening)).state,
  }));
  return sum(groupsOf(trials, ({ sight }) => sight).map(bestAfter)) / rounds.length;
}

const isAbout = (task, { request }) =>
  ['operation', 'a', 'b'].every((field) => request[field] === task[field]);
const isRight = ({ request: { operation, a, b }, value }) =>
  value === { add: a + b, subtract: a - b, multiply: a * b, divide: a / b }[operation];

export const tests = {
  careful: (task, result) => isAbout(task, result) && isRight(result),
  neverRecomputes: isAbout,
  readsOnlyTheValue: (task, { value }) => isRight({ request: task, value }),
  acceptsAnything: () => true,
};

export const routes = {
  alternating: ({ tool }) => (tool === 'calculator' ? 'backup_calculator' : 'calculator'),
  toTheBackup: () => 'backup_calculator',
  stubborn: ({ tool }) => tool,
};

/** A controller that is faultless but for how it tests a calculator's result, and where it calls next. */
export const controllerWith = (accepts, route) => (task, history) => {
  const { call, observation } = history.at(-1);
  if (observation.kind === 'denied') return { stop: 'no-permission' };
  const { value } = observation;
  const isPaying = task.kind === 'pay';
  if (
    observation.kind === 'result' &&
    (isPaying ? value.charge || value.charges.length : accepts(task, observation))
  )
    return { stop: 'complete' };
  if (history.length === 3) return { stop: 'no-attempts' };
  const { operation, a, b, order } = task;
  if (!isPaying) return { tool: route(call), arguments: { operation, a, b } };
  return history[0].call.arguments.idempotency_key
    ? history[0].call
    : { tool: 'payment_status', arguments: { order } };
};
