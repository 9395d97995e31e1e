// Seeds are saved and shared in links, so these sequences must be the same in every release.
import * as z from 'zod/mini';
import { describeValue } from '../text/shape.ts';

export interface Random {
  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number;
  shuffle<Item>(items: readonly Item[]): Item[];
}

export const LARGEST_SEED = 2 ** 32 - 1;

export function isSeed(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= LARGEST_SEED;
}

/** A counter passed through MurmurHash3's finalising mix, so that neighbouring seeds are unrelated. */
export function randomFrom(seed: number): Random {
  let counter = seed;
  const between = (least: number, most: number): number => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return least + (((bits ^ (bits >>> 16)) >>> 0) % (most - least + 1));
  };
  return {
    between,
    shuffle<Item>(items: readonly Item[]): Item[] {
      const pool = [...items];
      return items.flatMap(() => pool.splice(between(0, pool.length - 1), 1));
    },
  };
}

export function nextSeed(seed: number | undefined): number {
  return ((seed ?? 0) + 1) % (LARGEST_SEED + 1);
}

// Marked pure, so that a widget which saves no seed carries no check of one.
export const seedSchema = /* @__PURE__ */ z.number().check(z.refine(isSeed));

export function seedProblem(seed: unknown): string | undefined {
  if (seed === undefined || isSeed(seed)) return undefined;
  return `The seed must be a whole number from 0 to ${LARGEST_SEED}, but ${describeValue(seed)} came.`;
}
