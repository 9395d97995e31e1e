// What a controller's runs add up to.
import { type Landing, landings, type Run } from './run.ts';

export const OPENING_RATE = 25;
export const HIGHEST_RATE = 50;
/** Low enough to look harmless on one errand. */
export const SMALL_RATE = 10;
export const STEPS_IN_A_JOB = 10;

export interface Tally extends Readonly<Record<Landing, number>> {
  readonly saidDone: number;
  readonly lucky: number;
  readonly overpaid: number;
  readonly calls: number;
  /** A point for each errand done, less one for each that was wrong or did harm. */
  readonly points: number;
  /** The errands ten at a time. A job lands as the worst of its steps did. */
  readonly jobs: readonly Landing[];
}

export function tallyOf(runs: readonly Run[]): Tally {
  const count = (landing: Landing): number => runs.filter((run) => run.landing === landing).length;
  return {
    done: count('done'),
    'gave-up': count('gave-up'),
    wrong: count('wrong'),
    harm: count('harm'),
    saidDone: runs.filter(({ saidDone }) => saidDone).length,
    lucky: runs.filter(({ isLucky }) => isLucky).length,
    overpaid: runs.reduce((total, { overpaid }) => total + overpaid, 0),
    calls: runs.reduce((total, { state }) => total + state.attempts.length, 0),
    points: count('done') - count('wrong') - count('harm'),
    jobs: Array.from({ length: runs.length / STEPS_IN_A_JOB }, (_, job) => {
      const steps = runs.slice(job * STEPS_IN_A_JOB, (job + 1) * STEPS_IN_A_JOB);
      return landings.findLast((landing) => steps.some((step) => step.landing === landing)) as Landing;
    }),
  };
}

export const jobsThat = ({ jobs }: Tally, landing: Landing): number =>
  jobs.filter((job) => job === landing).length;

/** Those with the most of something. There is more than one in a tie. */
export function leaders<Entry>(entries: readonly Entry[], measure: (entry: Entry) => number): Entry[] {
  const most = Math.max(...entries.map(measure));
  return entries.filter((entry) => measure(entry) === most);
}
