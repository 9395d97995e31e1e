import { type Admission, applyGates } from './gates.ts';
import { readJson } from './reading/read-json.ts';
import type { TrialState } from './state.ts';

/** The first half of a call: read the text, then put it to the two gates. No tool runs here. */
export function admit<World>(state: TrialState<World>, text: string): Admission<World> {
  return applyGates(state, text, readJson(text));
}
