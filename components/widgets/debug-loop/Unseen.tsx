import type { JSX } from 'preact';
import { bookingIn, describeBooking } from '../../../src/core/debugging/reading.ts';
import type { DebuggingRecord } from '../../../src/core/debugging/record.ts';
import { Verbatim } from '../../controls/Verbatim.tsx';
import { AS_IS } from '../../host/as-is.ts';
import { Minibuses } from './Minibuses.tsx';

const SCOPE = 'Tests speak only for the inputs that they tried. Look for the rule behind them.';

/** One of the unseen inputs that a fix failed. */
export function Unseen({
  record,
  isPlain,
}: {
  record: DebuggingRecord;
  isPlain: boolean;
}): JSX.Element | null {
  const { wrong, unfinished } = record.unseen ?? {};
  if (unfinished !== undefined) return <Verbatim text={unfinished} />;
  if (!wrong) return null;
  const booking = isPlain && bookingIn(wrong);
  if (booking) {
    return (
      <>
        <p>{describeBooking(booking)}</p>
        <Minibuses booking={booking} />
        <p>{SCOPE}</p>
      </>
    );
  }
  return (
    <>
      <dl class="te-code te-debug-miss">
        {[
          ['Input', wrong.call],
          ['Right', wrong.expected],
          ['Yours', wrong.got],
        ].map(([name, text]) => [
          <dt key={name} class="te-muted">
            {name}
          </dt>,
          <dd key={`${name} is`}>
            <code translate={AS_IS}>{text}</code>
          </dd>,
        ])}
      </dl>
      <p>{SCOPE}</p>
    </>
  );
}
