// The marks as the LMS imports them. It holds nothing that a student typed here.
import Papa from 'papaparse';
import type { HandIn } from '../intake/hand-in.ts';
import { oneForEachStudent } from '../intake/students.ts';
import { headingFor, type Roster, type Row, type Target } from '../roster/roster.ts';
import { type Counting, totalFor } from './columns.ts';
import { FORMULA } from './formula.ts';

/** From 0 to 1 for each student who handed in, or undefined while their total is unknown. */
export type Shares = ReadonlyMap<Row, number | undefined>;

export function sharesOf(handIns: readonly HandIn[], counting: Counting): Shares {
  return new Map(
    oneForEachStudent(handIns).flatMap((handIn) => {
      const { least, unknown } = totalFor(handIn, counting);
      return handIn.row ? [[handIn.row, unknown || counting.counted.size === 0 ? undefined : least]] : [];
    }),
  );
}

export function writeImport(roster: Roster, shares: Shares, target: Target, outOf: number): string {
  const rows = roster.rows.flatMap((row) => {
    if (row.isLocked) return [];
    const share = shares.get(row);
    if (share !== undefined) return [[...row.values, Math.round(share * outOf * 100) / 100]];
    // An empty cell would erase the mark that they have, or their excusal.
    return row.marked.includes(target) ? [] : [[...row.values, '']];
  });
  const points =
    roster.lms === 'Canvas' ? [[...roster.headings.map(() => '').with(0, 'Points Possible'), outOf]] : [];
  const quotes = (value: unknown): boolean => /[;\t]/.test(String(value));
  return `${Papa.unparse([[...roster.headings, headingFor(roster, target)], ...points, ...rows], { escapeFormulae: FORMULA, quotes })}\r\n`;
}
