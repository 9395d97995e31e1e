// A call, from the text that the controller sent to a new line in the history.

import { readJson } from '../text/read-json.ts';
import { dispatchIfAdmitted } from './dispatch.ts';
import { type Admission, applyGates } from './gates.ts';
import type { Step, TrialState } from './state.ts';

/** The first half of a call: read the text, then put it to the two gates. No tool runs here. */
export function admit<World>(state: TrialState<World>, text: string): Admission<World> {
  return applyGates(state, text, readJson(text));
}

/** One whole call to a local tool: admit it, run it, settle what came back. */
export function send<World>(state: TrialState<World>, text: string): Step<World> {
  return dispatchIfAdmitted(state, admit(state, text));
}
