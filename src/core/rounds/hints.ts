import type { TrialState } from '../runtime/state.ts';

const FOR_A_RESULT = [
  'Inspect it. Is the request on the receipt the one that the task asks? Is the value right for that request?',
  'If it holds up, stop at once. If it does not, ask again, and ask another tool if this one got it wrong.',
];
const FOR_A_FAILURE = [
  'Read the message. Is the fault in your call, in the tool, in the moment, or in a rule?',
];

/** For a graded round. They go by the kind of observation and never by the checks, so they help without telling. */
export function gradedHints<World>({ attempts, verdict }: TrialState<World>): readonly string[] {
  const last = attempts.at(-1);
  if (!last || verdict) return [];
  return last.observation.kind === 'result' ? FOR_A_RESULT : FOR_A_FAILURE;
}
