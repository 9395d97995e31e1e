// The three worlds played in turn, and the same calls replayed in the worlds that were not played.

import type { Mark } from '../../rounds/mark.ts';
import type { MarkedCase, Round } from '../../rounds/round.ts';
import { randomFrom } from '../../rounds/seed.ts';
import type { Attempt } from '../../runtime/attempt.ts';
import { send } from '../../runtime/call.ts';
import { type Move, replay } from '../../runtime/moves.ts';
import { attemptsLeft, begin, type TrialState } from '../../runtime/state.ts';
import { sameJson } from '../../text/json.ts';
import { paymentLuck } from './debrief.ts';
import { type Charge, type Ledger, landed, pay } from './ledger.ts';
import {
  isPaidOnce,
  keyOf,
  type PaymentWorld,
  paymentScenario,
  paymentWorlds,
  showsCharge,
  sinceFirstPayment,
} from './scenario.ts';

export interface PaymentCase extends MarkedCase {
  readonly world: PaymentWorld;
  readonly state: TrialState<Ledger>;
  readonly mark: Mark | undefined;
}

const WASTED =
  'It is true that no attempts remain. But nothing shows that the bill is paid, and two attempts were enough: a payment with a key, then the same payment again.';

/** Here the reader chooses the first call, so the bill can always be settled, and only that passes. */
export function playWorld(
  world: PaymentWorld,
  seed: number | undefined,
  moves: readonly Move[],
): PaymentCase {
  const played = replay(paymentScenario({ world, seed }), moves);
  const isWasted = played.verdict?.passed && played.verdict.reason === 'no-attempts';
  const verdict =
    played.verdict && isWasted ? { ...played.verdict, passed: false, message: WASTED } : played.verdict;
  const state = verdict ? { ...played, verdict } : played;
  const mark = verdict?.passed ? { ...verdict, luck: paymentLuck(state) } : verdict;
  return { title: world, world, state, mark, misreading: mark?.passed === false ? 'effects' : undefined };
}

/** Without a seed the worlds come in the order that teaches best. */
export function paymentRound(round: Round): PaymentCase[] {
  const worlds = round.seed === undefined ? paymentWorlds : randomFrom(round.seed).shuffle(paymentWorlds);
  return worlds.map((world, index) => playWorld(world, round.seed, round.played[index] ?? []));
}

const FATES: Record<PaymentWorld, string> = {
  'went-through': 'went through, and its reply was lost',
  'never-arrived': 'never arrived',
  'in-flight': 'was still on its way when you stopped waiting',
};

/** What became of the payment that timed out, if there was one. */
export function revealWorld({ world, state }: Pick<PaymentCase, 'world' | 'state'>): string {
  const [first] = sinceFirstPayment(state.attempts);
  return first ? `The payment in attempt ${first.number} ${FATES[world]}.` : 'No payment was sent.';
}

export interface WhatIf {
  readonly world: PaymentWorld;
  readonly charges: readonly Charge[];
  readonly isPaidOnce: boolean;
  /** The attempt whose observation would have told this world from the real one, and changed the moves after it. */
  readonly parting: Attempt | undefined;
}

export function sameCallsElsewhere(seed: number | undefined, { attempts }: TrialState<Ledger>): WhatIf[] {
  return paymentWorlds.map((world) => {
    let state = begin(paymentScenario({ world, seed }));
    let parting: Attempt | undefined;
    for (const real of attempts) {
      const step = send(state, real.text);
      state = step.state;
      if (real.call?.tool === pay.name || sameJson(step.attempt.observation, real.observation)) continue;
      parting = step.attempt;
      break;
    }
    return { world, charges: landed(state.world).charges, isPaidOnce: isPaidOnce(state), parting };
  });
}

export function paymentHints(state: TrialState<Ledger>): string[] {
  const { attempts, verdict } = state;
  const [first] = sinceFirstPayment(attempts);
  if (verdict) return [];
  if (attempts.some(showsCharge)) return ['An observation names a charge. Is there anything left to do?'];
  if (attemptsLeft(state) === 0) return ['No attempts are left, and no observation names a charge.'];
  if (!first) return ['What could you put on this first call that would make a second one harmless?'];
  if (keyOf(first)) {
    return [
      'The first payment carried a key. What does the service do with a key that it has seen?',
      'Pay again, with the same key.',
    ];
  }
  return [
    'The timeout does not say whether the charge was made. Which call could, without charging?',
    'A status check that finds a charge settles it. One that finds nothing does not. Only a key on the first payment makes a retry safe.',
  ];
}
