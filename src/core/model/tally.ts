// A report's runs, counted the ways that a builder asks about them.
import type { CheckStatus } from '../runtime/attempt.ts';
import { groupBy } from '../text/lists.ts';
import type { GradedRun } from './report.ts';
import type { Report } from './report-format.ts';
import type { Trial } from './trials.ts';

export function scoreInWords({ passed, failed, notRun }: Report['summary']): string {
  if (passed + failed === 0) return `None of the ${notRun} trials was run.`;
  return `Passed ${passed} of ${passed + failed}${notRun > 0 ? `, with ${notRun} more not run` : ''}.`;
}

/** How many trials were passed on every try, of those whose every try was run. Undefined with one try each. */
export function everyTry(
  runs: readonly GradedRun[],
): { passed: number; of: number; tries: number } | undefined {
  const trials = [...groupBy(runs, ({ set, number }) => `${set} ${number}`).values()];
  const tries = Math.max(...trials.map(({ length }) => length));
  const whole = trials.filter((each) => each.every(({ status }) => status !== 'not-run'));
  const passed = whole.filter((each) => each.every(({ status }) => status === 'pass')).length;
  return tries > 1 ? { passed, of: whole.length, tries } : undefined;
}

/** One trial, and each seat's tries at it. */
export interface Pairing {
  readonly key: string;
  readonly set: string;
  readonly number: number;
  /** Absent when no seat's run of it can be replayed. */
  readonly trial: Trial | undefined;
  readonly runs: readonly (readonly GradedRun[])[];
}

/** Runs are paired only where the same trial was dealt. */
export function pairUp(seats: readonly (readonly GradedRun[])[]): Pairing[] {
  const keyOf = ({ set, trial }: GradedRun): string => `${set} ${trial}`;
  const bySeat = seats.map((runs) => groupBy(runs, keyOf));
  return [...new Map(seats.flat().map((run) => [keyOf(run), run]))].map(([key, { set, number }]) => {
    const runs = bySeat.map((groups) => groups.get(key) ?? []);
    return { key, set, number, runs, trial: runs.flat().find(({ replay }) => replay)?.replay?.trial };
  });
}

/** Several tries pass only if each does. Undefined for none. */
export function overall(tries: readonly GradedRun[] = []): CheckStatus | undefined {
  return (['fail', 'not-run', 'pass'] as const).find((wanted) =>
    tries.some(({ status }) => status === wanted),
  );
}
