import type { Report } from '../../../../components/host/host.ts';
import { scoreIn } from '../../../core/rounds/report.ts';

/** What is known of one student's work in one column. `summary` says why. */
export type Mark =
  | { readonly kind: 'scored' | 'earlier rules'; readonly score: number; readonly summary: string }
  | { readonly kind: Unscored; readonly summary: string };

/** `played` is for a cell that has no right or wrong. */
export type Unscored = 'played' | 'unfinished' | 'not played' | 'not rerun' | 'not read';

export const NOT_PLAYED: Mark = { kind: 'not played', summary: 'Not played.' };

export const notRerun = (why: string): Mark => ({ kind: 'not rerun', summary: `Not rerun. ${why}` });

export const AWAITS_RERUN = notRerun('Its code has no grade until it is run here.');

export function markFrom(report: Report | undefined, isGraded: boolean): Mark {
  if (!report) return NOT_PLAYED;
  const { done, summary } = report;
  if (!isGraded) return { kind: done ? 'played' : 'unfinished', summary };
  if (report.earlier) return { kind: 'earlier rules', score: report.score, summary };
  const score = scoreIn(report);
  return score === undefined ? { kind: 'unfinished', summary } : { kind: 'scored', score, summary };
}

/** The work may be worth anything, so it must never be read as a 0. */
export const isUnknown = ({ kind }: Mark): boolean => kind === 'not rerun' || kind === 'not read';

export const percent = (score: number): number => Math.round(score * 100);
