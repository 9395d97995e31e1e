import type { JSX } from 'preact';
import { type Booking, MINIBUS_SEATS, seatingOf } from '../../../src/core/debugging/reading.ts';

const MOST_DRAWN = 9;
const times = (count: number): number[] => Array.from({ length: Math.max(0, count) }, (_, index) => index);

/** A booking as real minibuses, with whoever is left on the pavement. */
export function Minibuses({ booking }: { booking: Booking }): JSX.Element {
  const { people, buses } = booking;
  const unseated = people - buses * MINIBUS_SEATS;
  return (
    <figure class="te-minibuses">
      {Math.max(buses, people / MINIBUS_SEATS) <= MOST_DRAWN && (
        <div aria-hidden="true">
          {times(buses).map((bus) => (
            <span key={bus}>
              {times(MINIBUS_SEATS).map((seat) => (
                <i key={seat} data-empty={bus * MINIBUS_SEATS + seat >= people || undefined} />
              ))}
            </span>
          ))}
          {unseated > 0 && (
            <p>
              {times(unseated).map((person) => (
                <i key={person} />
              ))}
            </p>
          )}
        </div>
      )}
      <figcaption class="te-muted">{seatingOf(booking)}</figcaption>
    </figure>
  );
}
