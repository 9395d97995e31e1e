// A history in plain words, one line for each attempt, for a reader who is looking it over and not playing it.
import type { Attempt } from '../runtime/attempt.ts';
import type { TrialState } from '../runtime/state.ts';
import { summariseCall, toolNameOf } from './summary.ts';

export interface HistoryLine {
  readonly number: number;
  readonly tool: string;
  readonly asked: string;
  readonly got: string;
  /** Who `got` came from. */
  readonly from: 'tool' | 'runtime';
}

const FAILURES: Partial<Record<Attempt['observation']['kind'], string>> = {
  timeout: 'timed out',
  denied: 'denied, so nothing ran',
  invalid: 'invalid, so nothing ran',
  malformed: 'a malformed response',
};

/** `tell` puts a result into words. */
export function linesOf<World>(
  { attempts, scenario }: TrialState<World>,
  tell: (attempt: Attempt) => string,
): HistoryLine[] {
  return attempts.map((attempt) => {
    const { kind } = attempt.observation;
    return {
      number: attempt.number,
      tool: toolNameOf(attempt),
      asked: summariseCall(attempt, scenario.tools),
      ...(kind === 'result'
        ? { got: tell(attempt), from: 'tool' }
        : { got: FAILURES[kind] ?? kind, from: 'runtime' }),
    };
  });
}
