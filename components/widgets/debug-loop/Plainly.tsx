import type { ComponentChildren, JSX } from 'preact';
import type { Reading } from '../../../src/core/debugging/reading.ts';
import { Status } from '../../controls/Status.tsx';
import { Minibuses } from './Minibuses.tsx';

interface Props {
  readonly reading: Reading;
  /** The raw observation. */
  readonly children: ComponentChildren;
}

export function Plainly({ reading: { says, booking, lines }, children }: Props): JSX.Element {
  return (
    <div class="te-note te-debug-reading" data-tone="tool">
      <p class="te-label">What came back</p>
      <p>{says}</p>
      {booking && <Minibuses booking={booking} />}
      {lines && (
        <ul>
          {lines.map(({ text, status }) => (
            <li key={text}>
              {status && <Status of={status === 'pass' ? 'pass' : 'fail'} />} {text}
            </li>
          ))}
        </ul>
      )}
      <details>
        <summary>The exact output</summary>
        <div class="te-stack">{children}</div>
      </details>
    </div>
  );
}
