import type { Report } from './host.ts';

/** `results` has one entry for each case: whether it was passed, or undefined while it is still to come. */
export function roundReport(results: readonly (boolean | undefined)[], what: string): Report | undefined {
  if (results.every((result) => result === undefined)) return undefined;
  const passed = results.filter(Boolean).length;
  const done = !results.includes(undefined);
  return {
    done,
    score: passed / results.length,
    summary: `${passed} of ${results.length} ${what}${done ? '' : ' so far'}.`,
  };
}

/** A finished round keeps its report until the one after it is finished too. */
export function latestFinished(
  current: Report | undefined,
  previous: Report | undefined,
): Report | undefined {
  return current?.done || !previous?.done ? current : previous;
}
