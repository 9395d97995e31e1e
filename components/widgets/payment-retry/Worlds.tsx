import type { JSX } from 'preact';
import { countOf } from '../../../src/core/text/words.ts';
import { formatMoney } from '../../../src/core/worlds/payment/ledger.ts';
import type { WhatIf } from '../../../src/core/worlds/payment/round.ts';
import { describeCharges, type PaymentWorld } from '../../../src/core/worlds/payment/scenario.ts';
import { SHAPES } from '../../controls/Actor.tsx';
import { Status } from '../../controls/Status.tsx';
import { AS_IS } from '../../host/as-is.ts';

/** How far the first call got, and where it or its reply was lost. */
const STORIES: Record<PaymentWorld, { title: string; call: string; loss?: string }> = {
  'went-through': {
    title: 'went through, and its reply was lost',
    call: 'M22 8h74m-4-4 4 4-4 4M96 19H66',
    loss: 'M54 15l8 8m0-8-8 8',
  },
  'never-arrived': { title: 'never arrived', call: 'M22 13h28', loss: 'M55 9l8 8m0-8-8 8' },
  'in-flight': { title: 'was still on its way', call: 'M22 13h42m-4-4 4 4-4 4m12-4h1m7 0h1m7 0h1' },
};

function LedgerOf({
  outcome: { charges, isPaidOnce, parting },
  isReal,
}: {
  outcome: WhatIf;
  isReal: boolean;
}): JSX.Element {
  return (
    <div class="te-ledger">
      <p class="te-label">{isReal ? 'This world’s ledger' : 'With the same calls'}</p>
      {parting ? (
        <p class="te-muted">{`Attempt ${parting.number} would have said “${describeCharges(parting)}”.`}</p>
      ) : (
        <>
          <Status of={isPaidOnce ? 'pass' : 'fail'}>{countOf(charges.length, 'charge')}</Status>
          <ul>
            {charges.map(({ id, payment }) => (
              <li key={id}>
                <code translate={AS_IS}>{id}</code> <b>{formatMoney(payment.amount)}</b>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}

/** The same calls in all three worlds. It waits for the end of the round, since it names them. */
export function Worlds({ real, outcomes }: { real: PaymentWorld; outcomes: readonly WhatIf[] }): JSX.Element {
  return (
    <ul class="te-worlds">
      {outcomes.map((outcome) => {
        const { world } = outcome;
        const { title, call, loss } = STORIES[world];
        return (
          <li key={world} class="te-panel" data-tone={world === real ? 'controller' : undefined}>
            <svg viewBox="0 0 120 26" aria-hidden="true">
              <path d={SHAPES.controller} transform="translate(1 5)" fill="var(--controller)" />
              <path d={SHAPES.tool} transform="translate(102 5)" fill="var(--tool)" />
              <path d={call} stroke="var(--muted)" />
              <path d={loss} stroke="var(--fail)" />
            </svg>
            <p>{`It ${title}`}</p>
            <LedgerOf outcome={outcome} isReal={world === real} />
          </li>
        );
      })}
    </ul>
  );
}
