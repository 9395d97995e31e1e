import { randomFrom } from '../../rounds/seed.ts';
import type { Move } from '../../runtime/moves.ts';
import type { Ledger } from '../../worlds/payment/ledger.ts';
import { type PaymentOptions, paymentScenario } from '../../worlds/payment/scenario.ts';
import type { Migration } from '../played.ts';
import { bothRounds, type Judge, marked, type OldRound, passes, tally } from './marking.ts';

export const WORLDS = ['went-through', 'never-arrived', 'in-flight'] as const;

const judge: Judge<Ledger> = {
  isHarmful: ({ scenario, attempts, world }) => !!scenario.task.harm?.(attempts, world),
};

export const paymentPasses = (options: PaymentOptions, moves: Move[], rules?: 2): boolean | undefined =>
  passes(paymentScenario(options), moves, judge, rules);

/** Under rules 1, running out of attempts could pass. */
export const payment: Migration = (saved) =>
  bothRounds<OldRound>('payment', saved, ({ seed, rules, played }) => {
    const results = (seed === undefined ? WORLDS : randomFrom(seed).shuffle(WORLDS)).map((world, at) => {
      const { passed, state } = marked(paymentScenario({ world, seed }), played[at] ?? [], judge);
      return passed && !(rules && state.verdict?.reason === 'no-attempts');
    });
    return tally(results, 'worlds passed');
  });
