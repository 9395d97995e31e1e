import { anonymous, seedFor } from '../../src/core/rounds/student-seed.ts';
import type { Cell } from './cell.ts';
import { freshSeed } from './fresh-seed.ts';
import { readStudent, STUDENT_KEY } from './student.ts';

/** The seed of this student's next round here, without dealing it. Undefined until they give a name. */
export function upcomingSeed({ host, id }: Cell): number | undefined {
  const { name, dealt } = readStudent(host);
  return name.trim() ? seedFor(name, id, dealt?.[id]) : undefined;
}

/** Deals a graded round, for every widget. `previous` is the seed of the round just played. */
export function roundSeed(cell: Cell, previous?: number): number {
  const { host, id, options } = cell;
  if (previous === undefined && options.seed !== undefined) return options.seed;
  const seed = upcomingSeed(cell);
  if (seed === undefined) return anonymous(freshSeed());
  // Counted, so that Reset never deals again the trials whose answers have been shown.
  const { name, dealt } = readStudent(host);
  host.write(STUDENT_KEY, { name, dealt: { ...dealt, [id]: (dealt?.[id] ?? 0) + 1 } });
  return seed;
}
