// A round's seed says whom it was dealt for: one bit for "a student", 21 for the student and the cell, and 10
// for how many rounds came before it. Hand-ins are checked against this, so it must not change.
import { hash32 } from '../text/hash.ts';

const FOR_A_STUDENT = 2 ** 31;
const ROUNDS = 2 ** 10;

/** Capitals, spacing and the way that an accent was typed do not make another student. */
export function idOf(name: string): string {
  return name.normalize('NFKC').toLowerCase().trim().replace(/\s+/g, ' ');
}

/** `earlier` is how many rounds this cell has dealt to them already. */
export function seedFor(name: string, cellId: string, earlier = 0): number {
  return FOR_A_STUDENT + (hash32(`${cellId} ${idOf(name)}`) >>> 11) * ROUNDS + (earlier % ROUNDS);
}

/** Any seed, made into one that is no student's. */
export const anonymous = (seed: number): number => seed % FOR_A_STUDENT;

/** The first seed of the student that this one was dealt for, and its place after that. Undefined if anonymous. */
export function readSeed(seed: number): { readonly first: number; readonly earlier: number } | undefined {
  return seed < FOR_A_STUDENT ? undefined : { first: seed - (seed % ROUNDS), earlier: seed % ROUNDS };
}
