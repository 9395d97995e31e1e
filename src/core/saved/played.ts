// A graded cell saves its score and its rules beside its moves, so a change of rules needs no old code.

import * as z from 'zod/mini';
import { type Report, scoreIn } from '../rounds/report.ts';

/** A cell's work as it stood once. Under today's rules it is replayed; under others, its report is a record. */
export interface Played<Work = unknown> {
  readonly rules: string;
  readonly report?: Report | undefined;
  readonly work: Work;
}

/** Turns a cell's entry of format 1 into its plays, the one on screen first. It throws on a damaged entry. */
// biome-ignore lint/suspicious/noExplicitAny: each migration names the shape that it reads
export type Migration = (saved: any, cell: { readonly options: any; readonly trial: any }) => Played[];

const score = z.number().check(z.gte(0), z.lte(1));
export const reportSchema = z.object({
  done: z.boolean(),
  score,
  summary: z.string(),
  unsettled: z.optional(z.literal(true)),
});
const played = { rules: z.string(), report: z.optional(reportSchema) };
const keptSchema = z.object({
  kept: z.object({ ...played, others: z.optional(z.array(z.object({ ...played, work: z.unknown() }))) }),
});

/** The entry to save: the first play's work as it is, and all else under `kept`. */
export function pack([{ work, ...kept }, ...others]: readonly [Played, ...Played[]]): object {
  return { ...(work as object), kept: { ...kept, ...(others.length > 0 && { others }) } };
}

/** Undefined for an entry that `pack` did not make. */
export function unpack(saved: unknown): Played[] | undefined {
  if (!keptSchema.safeParse(saved).success) return undefined;
  const { kept, ...work } = saved as { kept: Played & { others?: Played[] } };
  return [{ rules: kept.rules, report: kept.report, work }, ...(kept.others ?? [])];
}

/** A record keeps its score and its reader's progress, and makes no mark. */
export function asRecord(report: Report): Report {
  const summary = `Under earlier rules: ${report.summary}`;
  return { ...report, summary, ungraded: true, ...(scoreIn(report) !== undefined && { earlier: true }) };
}

/** A grade, then a record's score, then work that is done, then work under way. */
export function rank(report: Report | undefined): number {
  if (!report?.done) return report ? 0 : -1;
  return report.earlier ? 2 + report.score : report.ungraded ? 1 : 4 + report.score;
}

/** Of equals, the first. */
export const highest = <Each>(
  all: readonly Each[],
  reportOf: (each: Each) => Report | undefined,
): Each | undefined => all.toSorted((left, right) => rank(reportOf(right)) - rank(reportOf(left)))[0];
