// An open trial: the payment as a form, the latest observation, and the moves.

import type { JSX } from 'preact';
import type { Move } from '../../../src/core/runtime/moves.ts';
import { attemptsLeft, type TrialState } from '../../../src/core/runtime/state.ts';
import { pretty } from '../../../src/core/text/json.ts';
import type { Ledger } from '../../../src/core/worlds/payment/ledger.ts';
import {
  billFor,
  describeCharges,
  paymentText,
  sinceFirstPayment,
  statusCall,
} from '../../../src/core/worlds/payment/scenario.ts';
import { Button, RunButton } from '../../controls/Button.tsx';
import { ObservationCard } from '../../controls/call/ObservationCard.tsx';
import { StopChoice } from '../../controls/trial/StopChoice.tsx';
import { AS_IS } from '../../host/as-is.ts';
import type { ViewProps } from '../../host/define-widget.tsx';
import type { Work } from './work.ts';

interface Props extends ViewProps<Work> {
  readonly seed: number | undefined;
  readonly state: TrialState<Ledger>;
  onMove(move: Move): void;
}

export function Payment({ cell, work, save, seed, state, onMove }: Props): JSX.Element {
  const { keyed = false } = work;
  const bill = billFor(seed);
  const amount = work.amount ?? String(bill.amount);
  const text = paymentText(bill, amount, keyed);
  const last = state.attempts.at(-1);
  const hasPaid = sinceFirstPayment(state.attempts).length > 0;
  const isSpent = attemptsLeft(state) === 0;
  return (
    <>
      <div class="te-pair" data-focus tabIndex={-1}>
        <div class="te-stack">
          <label class="te-row">
            Amount in dollars
            <input
              class="te-input"
              size={5}
              inputMode="decimal"
              value={amount}
              onInput={(event) => save({ amount: event.currentTarget.value })}
            />
          </label>
          <label class="te-tick">
            <input type="checkbox" checked={keyed} onChange={() => save({ keyed: !keyed })} /> Send an
            idempotency key
          </label>
          {keyed && (
            <p class="te-muted">A key labels the payment, so that the service can recognise a repeat.</p>
          )}
        </div>
        <pre
          translate={AS_IS}
          class="te-code te-payment-call"
          data-wanted={cell.host.isTechnical() || undefined}
        >
          {text}
        </pre>
      </div>
      {last && (
        <div class="te-stack" data-focus tabIndex={-1}>
          <ObservationCard
            attempt={last}
            scenario={state.scenario}
            value={<strong>{describeCharges(last)}</strong>}
          />
          {last.observation.kind === 'result' && (
            <p class="te-muted">Here a revision counts the charges in the ledger.</p>
          )}
        </div>
      )}
      <div class="te-row" data-show>
        <RunButton
          kind={hasPaid ? undefined : 'primary'}
          disabled={isSpent}
          onClick={() => onMove({ call: text })}
        >
          {hasPaid ? 'Pay again' : 'Pay'}
        </RunButton>
        {last && (
          <>
            <Button
              icon="inspect"
              disabled={isSpent}
              onClick={() => onMove({ call: pretty(statusCall(bill)) })}
            >
              Check status
            </Button>
            <StopChoice onStop={(stop) => onMove({ stop })} />
          </>
        )}
      </div>
    </>
  );
}
