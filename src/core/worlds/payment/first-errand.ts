// The home page's errand. The first payment goes through, and its answer is lost.
import { sendCallObject } from '../../runtime/dispatch.ts';
import { begin, type TrialState } from '../../runtime/state.ts';
import { type Ledger, landed } from './ledger.ts';
import { billFor, paymentScenario, statusCall } from './scenario.ts';

export const errandMoves = ['pay', 'look'] as const;
export type ErrandMove = (typeof errandMoves)[number];

export const BILL = billFor(undefined);

export function playErrand(moves: readonly ErrandMove[]): TrialState<Ledger> {
  const scenario = paymentScenario({ world: 'went-through' });
  return moves.reduce(
    (state, move) => sendCallObject(state, move === 'pay' ? scenario.opening : statusCall(BILL)).state,
    begin(scenario),
  );
}

/** Each amount that has left the account. */
export function statementAfter(moves: readonly ErrandMove[]): number[] {
  return landed(playErrand(moves).world).charges.map(({ payment }) => payment.amount);
}

export const totalOf = (statement: readonly number[]): number =>
  statement.reduce((sum, each) => sum + each, 0);

/** The moves of someone who chose the other way after the timeout. */
export const otherWay = (moves: readonly ErrandMove[]): ErrandMove[] => [
  'pay',
  moves[1] === 'pay' ? 'look' : 'pay',
];
