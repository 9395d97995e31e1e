// A scenario and a list of moves decide a trial completely, so moves are all that is ever saved.
import * as z from 'zod/mini';
import { admit } from './admit.ts';
import type { Dispatch, Scenario } from './scenario.ts';
import { settle } from './settle.ts';
import { begin, type Step, stopReasons, type TrialState } from './state.ts';
import { type Outcome, refuse } from './tool.ts';
import { stop } from './verdict.ts';

export const moveSchema = z.union([
  z.strictObject({ call: z.string() }),
  z.strictObject({ inspect: z.number() }),
  z.strictObject({ stop: z.enum(stopReasons) }),
]);
export type Move = z.infer<typeof moveSchema>;

function runLocally<World>(
  { scenario, world }: TrialState<World>,
  dispatch: Dispatch<World>,
): Outcome<World> {
  const { tool, call, number } = dispatch;
  const run = (request = call.arguments): Outcome<World> =>
    tool.run?.(request, world, number) ?? refuse(`${tool.name} does not run here.`);
  const fault = scenario.faults.find(
    ({ tools, when }) => tools.includes(tool.name) && (when === 'always' || number === 1),
  );
  return fault ? fault.inject(run, dispatch, world) : run();
}

/** One whole call to a local tool: admit it, run it, settle what came back. */
export function send<World>(state: TrialState<World>, text: string): Step<World> {
  const admission = admit(state, text);
  if (admission.kind === 'refused') return admission;
  return settle(state, admission.dispatch, runLocally(state, admission.dispatch));
}

export function play<World>(state: TrialState<World>, move: Move): TrialState<World> {
  if ('call' in move) return send(state, move.call).state;
  if ('stop' in move) return stop(state, move.stop);
  const isNew = !state.verdict && state.attempts[move.inspect - 1] && !state.inspected.includes(move.inspect);
  return isNew ? { ...state, inspected: [...state.inspected, move.inspect] } : state;
}

export function replay<World>(scenario: Scenario<World>, moves: readonly Move[]): TrialState<World> {
  return moves.reduce(play<World>, begin(scenario));
}
