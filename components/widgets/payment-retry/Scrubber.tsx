// A finished trial as two lanes in time, the reader above and the ledger below, with a handle to drag along them.
import type { JSX, TargetedPointerEvent } from 'preact';
import { useState } from 'preact/hooks';
import type { TrialState } from '../../../src/core/runtime/state.ts';
import { formatMoney, type Ledger } from '../../../src/core/worlds/payment/ledger.ts';
import { type Flight, paymentTimeline, snapshotAt } from '../../../src/core/worlds/payment/timeline.ts';
import { Actor } from '../../controls/Actor.tsx';

const [TOP, BOTTOM] = [38, 124];

interface FlightProps {
  readonly flight: Flight;
  readonly now: number;
  x(tick: number): string;
}

/** The whole way is drawn faintly, and the part already travelled in full. */
function FlightPath({ flight: { carries, from, until, isLost }, now, x }: FlightProps): JSX.Element {
  const [start, goal] = carries === 'reply' ? [BOTTOM, TOP] : [TOP, BOTTOM];
  const y = (tick: number): number =>
    start + ((goal - start) * (isLost ? 0.55 : 1) * (tick - from)) / (until - from);
  const reached = Math.min(Math.max(now, from), until);
  const line = (tick: number): object => ({ x1: x(from), y1: start, x2: x(tick), y2: y(tick) });
  return (
    <g data-carries={carries} data-tone={carries === 'reply' ? 'tool' : 'controller'}>
      <line {...line(until)} data-ahead />
      {now > from && <line {...line(reached)} />}
      {now >= from && now < until && <circle cx={x(now)} cy={y(now)} r={carries === 'payment' ? 9 : 5} />}
      {now >= from && now < until && carries === 'payment' && (
        <text x={x(now)} y={y(now) + 4} class="te-scrub-coin">
          $
        </text>
      )}
      {isLost && now >= until && (
        <svg x={x(until)} y={y(until)} data-tone="fail" role="presentation">
          <path d="M-5-5 5 5M5-5-5 5" />
        </svg>
      )}
    </g>
  );
}

export function Scrubber({ state }: { state: TrialState<Ledger> }): JSX.Element {
  const timeline = paymentTimeline(state);
  const { calls, flights, moments, end, telling } = timeline;
  const [now, setNow] = useState(telling);
  const { says, charges, lastHeard, isPaymentOnItsWay } = snapshotAt(timeline, now);
  const x = (tick: number): string => `${(100 * tick) / end}%`;
  const ahead = (tick: number): object => ({ 'data-ahead': tick > now || undefined });
  const booked = snapshotAt(timeline, end).charges.map(({ id, payment }, index) => ({
    id,
    amount: payment.amount,
    tick: moments.find((moment) => moment.charges?.[index])?.tick ?? end,
  }));
  const holds = charges.map(({ payment }) => formatMoney(payment.amount)).join(' + ') || 'nothing';
  const ledger = `${holds}${isPaymentOnItsWay ? ', with a payment on its way' : ''}`;
  // The drawing can be dragged too. A finger moves a slider only by its handle.
  const drag = ({ buttons, clientX, currentTarget }: TargetedPointerEvent<SVGSVGElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons) setNow(Math.max(0, Math.min(end, Math.round((end * (clientX - left)) / width))));
  };

  return (
    <figure class="te-panel te-scrub">
      <figcaption class="te-label">Drag through what happened</figcaption>
      <div class="te-scrub-lanes">
        <svg aria-hidden="true" onPointerDown={drag} onPointerMove={drag}>
          <line x2="100%" y1={TOP} y2={TOP} class="te-scrub-lane" data-tone="controller" />
          <line x2="100%" y1={BOTTOM} y2={BOTTOM} class="te-scrub-lane" data-tone="tool" />
          <line x1={x(now)} x2={x(now)} y1={TOP - 6} y2="100%" class="te-scrub-now" />
          {calls.map(({ tick, word }) => (
            <g key={tick} data-tone="controller" {...ahead(tick)}>
              <circle cx={x(tick)} cy={TOP} r="4" />
              <text x={x(tick)} dx="-6" y={TOP - 11} text-anchor="start">
                {word}
              </text>
            </g>
          ))}
          {moments.map(
            ({ tick, isTimeout }) =>
              isTimeout && (
                <g key={tick} data-tone="fail" {...ahead(tick)}>
                  <line x1={x(tick)} x2={x(tick)} y1={TOP - 22} y2={TOP + 4} />
                  <text x={x(tick)} y={TOP - 27} text-anchor="middle">
                    timeout
                  </text>
                </g>
              ),
          )}
          {flights.map((flight) => (
            <FlightPath key={`${flight.carries} ${flight.from}`} flight={flight} now={now} x={x} />
          ))}
          {booked.map(({ id, amount, tick }, index) => (
            <svg
              key={id}
              x={x(tick)}
              y={BOTTOM}
              data-tone={index ? 'fail' : 'tool'}
              role="presentation"
              {...ahead(tick)}
            >
              <rect x="-5" y="-5" width="10" height="10" />
              <text y="21" x={index ? -2 : 2} text-anchor={index ? 'start' : 'end'}>
                {formatMoney(amount)}
              </text>
            </svg>
          ))}
        </svg>
        <input
          type="range"
          max={end}
          value={now}
          aria-label="Time"
          aria-valuetext={`${says} The ledger holds ${ledger}.`}
          onInput={(event) => setNow(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="te-scrub-known">
        <p data-tone="controller">
          <Actor is="controller" /> You last heard <b>{lastHeard ?? 'nothing'}</b>
        </p>
        <p data-tone="tool">
          <Actor is="tool" /> The ledger holds <b>{ledger}</b>
        </p>
      </div>
      <p class="te-scrub-says">{says}</p>
    </figure>
  );
}
