import { newerRoundNote, type Rules } from '../../src/core/rounds/rules.ts';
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

/** The same score, with a word that a newer round exists if this one was played by earlier rules. */
export function withNewerRound(
  report: Report | undefined,
  round: { readonly rules?: Rules | undefined },
): Report | undefined {
  const note = newerRoundNote(round);
  return report && note ? { ...report, summary: `${report.summary} ${note}` } : report;
}

/** A finished round keeps its report until the one after it is finished too. */
export function latestFinished(
  current: Report | undefined,
  previous: Report | undefined,
): Report | undefined {
  return current?.done || !previous?.done ? current : previous;
}
