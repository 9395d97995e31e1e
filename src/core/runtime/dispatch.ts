// Running a tool that lives in this process, with any fault injected around it.

import { pretty } from '../text/json.ts';
import { type Call, reachedTool } from './attempt.ts';
import { settle } from './checks.ts';
import { type Admission, applyGates } from './gates.ts';
import type { Step, TrialState } from './state.ts';
import { type ToolRun, toolError } from './tool.ts';

/** Runs the call if it was admitted, and settles what came back. */
export function dispatchIfAdmitted<World>(
  state: TrialState<World>,
  admission: Admission<World>,
): Step<World> {
  if (admission.kind === 'refused') return admission;
  const { dispatch } = admission;
  const { tool, call, number } = dispatch;
  const run = (request = call.arguments): ToolRun<World> =>
    tool.run?.(request, state.world, number) ?? toolError(`${tool.name} does not run here.`);
  const fault = state.scenario.faults.find(
    ({ tools, when }) =>
      tools.includes(tool.name) &&
      (when === 'always' ||
        !state.attempts.some((each) => reachedTool(each) && tools.includes(each.call?.tool ?? ''))),
  );
  return settle(state, dispatch, fault ? fault.inject(run, dispatch, state.world) : run());
}

/**
 * Sends a call that the course's own code built. It meets the same gates as a typed one, but there
 * is no text to read, so a widget with no editor does not carry the parser.
 */
export function sendCallObject<World>(state: TrialState<World>, call: Call): Step<World> {
  const text = pretty(call);
  return dispatchIfAdmitted(state, applyGates(state, text, { ok: true, value: JSON.parse(text) }));
}
