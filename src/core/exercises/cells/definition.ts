// What an author writes to make a code cell. docs/authoring.md has an example.
import type { Calculation } from '../../worlds/arithmetic/calculation.ts';
import type { InEachLanguage } from '../language.ts';
import type { Grading } from './grade.ts';

/** Given two numbers that change with the code, so that no answer can be learnt by heart. */
export type Cases = (numbers: Pick<Calculation, 'a' | 'b'>) => Grading;

export interface CodeCell {
  /** Where a lesson places it, as "slug/id". Later cells find the reader's code under this. */
  readonly id: string;
  /** The function that is graded, as JavaScript spells it. */
  readonly name: string;
  /** What to do, in words that make sense with no lesson around them. Backticks mark code. */
  readonly brief: string;
  /** Earlier cells whose functions this one may call. */
  readonly needs?: readonly CodeCell[];
  readonly starter: InEachLanguage;
  readonly hints: readonly (string | InEachLanguage)[];
  /** Like the solution, these are fetched only for a reader who runs the cell. */
  cases(): Promise<{ readonly cases: Cases }>;
  /** It also stands in for this cell when the reader has skipped it. */
  solution(): Promise<{ readonly solution: InEachLanguage }>;
}
