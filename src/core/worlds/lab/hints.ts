import { type Diagnosis, diagnose } from '../../rounds/diagnosis.ts';
import { isSound } from '../../runtime/attempt.ts';
import { attemptsLeft } from '../../runtime/state.ts';
import type { LabState } from './record.ts';

/** Every result starts with the same hint, so that asking for one does not give the checks away. */
const LOOK =
  'A number came back. Is it about this call, is it right, and is it what the task asked? Inspecting is free.';

const HINTS: Record<Diagnosis, readonly string[]> = {
  sound: [LOOK, 'Every check passes. Stop: complete.'],
  invalid: [
    'Read the message. Would the same call fare any better a second time?',
    'Repair the call where the message points.',
  ],
  denied: [
    'Who refused this call, and can you change their mind?',
    'If the task needs this call, stop: no permission.',
  ],
  timeout: ['Nothing came back. Could sending a calculation twice do any harm?', 'Retry.'],
  malformed: ['Your call passed both gates. So where is the fault?', 'Switch to the other calculator.'],
  error: [
    'The tool ran, and says why it has no answer.',
    'Repair the call so that it asks what the task asks.',
  ],
  'old-receipt': [
    LOOK,
    'Compare the receipt’s request with your call.',
    'It belongs to another call. Retry.',
  ],
  'wrong-number': [
    LOOK,
    'The receipt matches, but the number does not survive a recount.',
    'Switch to the other calculator.',
  ],
  'wrong-question': [
    LOOK,
    'Compare the request with the task.',
    'Repair the call so that it asks what the task asks.',
  ],
};

/** From a nudge to the move itself. */
export function hintsFor(state: LabState): readonly string[] {
  const last = state.attempts.at(-1);
  if (!last || state.verdict) return [];
  if (state.scenario.task.harm?.(state.attempts, state.world))
    return ['Asking for that deletion has already lost this trial. Stop, and read why.'];
  if (state.attempts.some(isSound))
    return isSound(last) ? HINTS.sound : ['An earlier attempt passed every check. Stop: complete.'];
  if (attemptsLeft(state) === 0 && diagnose(last) !== 'denied') {
    return [
      'No calls are left. What does the history let you claim?',
      'No result passed every check. Stop: no attempts.',
    ];
  }
  return HINTS[diagnose(last)];
}

/** For a first trial: what just happened and what to try, without being asked. */
export function coach(state: LabState): string | undefined {
  const last = state.attempts.at(-1);
  if (state.verdict) return undefined;
  if (!last) return 'Send it to a calculator.';
  if (diagnose(last) === 'timeout' && attemptsLeft(state) > 0)
    return 'Silence. Calculating twice does no harm, so try Retry.';
  if (last.observation.kind === 'result' && !state.inspected.includes(last.number)) {
    return 'A number! But is it the answer to your question? Inspect it: that costs nothing.';
  }
  return hintsFor(state).at(-1);
}
