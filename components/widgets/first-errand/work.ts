import * as z from 'zod/mini';
import { errandMoves, statementAfter, totalOf } from '../../../src/core/worlds/payment/first-errand.ts';
import { formatMoney } from '../../../src/core/worlds/payment/ledger.ts';
import type { WorkDefinition } from '../../host/cell.ts';

const schema = z.strictObject({
  moves: z.array(z.enum(errandMoves)),
  /** Whether the reader has said that the bill is paid. */
  hasReplied: z.optional(z.literal(true)),
});
export type Work = z.infer<typeof schema>;

export const work: WorkDefinition<Work> = {
  schema,
  initial: { moves: [] },
  assess: ({ moves, hasReplied }) =>
    hasReplied && {
      done: true,
      score: 1,
      summary: `The statement showed ${formatMoney(totalOf(statementAfter(moves)))}.`,
    },
};
