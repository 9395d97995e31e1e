import { LARGEST_SEED } from '../../src/core/rounds/seed.ts';

/** The one source of chance. It is only ever asked on a click, so a first render is the same everywhere. */
export function freshSeed(): number {
  return Math.floor(Math.random() * LARGEST_SEED);
}
