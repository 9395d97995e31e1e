import * as z from 'zod/mini';
import { moveSchema } from '../../../src/core/runtime/moves.ts';
import { paymentRound } from '../../../src/core/worlds/payment/round.ts';
import { defineRound } from '../../host/round.ts';

export const work = defineRound({
  rules: () => 'payment 2',
  formatOne: async () => (await import('../../../src/core/saved/format-1/payment.ts')).payment,
  move: moveSchema,
  what: 'worlds passed',
  play: paymentRound,
  own: {
    /** A finished world that is on screen again: looked back at, or with `moves` replayed for practice. */
    revisit: z.optional(z.strictObject({ at: z.number(), moves: z.optional(z.array(moveSchema)) })),
    keyed: z.boolean(),
    /** As typed, while it differs from the bill. */
    amount: z.optional(z.string()),
  },
});
export type Work = typeof work.initial;
