import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatNumber, shorten } from '../../../src/core/text/words.ts';
import { placeOf, titleOf } from '../../../src/core/transcript/findings.ts';
import type { Stop } from '../../../src/core/transcript/focus.ts';
import { Button } from '../../controls/Button.tsx';
import { AS_IS } from '../../host/as-is.ts';

const AT_FIRST = 8;
const MORE = 50;

interface Props {
  readonly stops: Stop[];
  readonly current: Stop | undefined;
  /** `row` is where the keyboard goes back to. */
  onJump(stop: Stop, row: HTMLElement): void;
}

/** Every finding of a long run, a line each. A line leads to its step in the timeline. */
export function JumpList({ stops, current, onJump }: Props): JSX.Element {
  // A button for two more lines would save nothing.
  const [length, setLength] = useState(stops.length > AT_FIRST + 3 ? AT_FIRST : stops.length);
  const list = useRef<HTMLOListElement>(null);
  const left = stops.length - length;
  return (
    <div class="te-jumps">
      <ol ref={list} aria-label="Findings">
        {stops.slice(0, length).map((stop) => (
          <li key={stop}>
            <button
              type="button"
              class="te-row"
              aria-current={stop === current || undefined}
              onClick={({ currentTarget }) => onJump(stop, currentTarget)}
            >
              <b>{titleOf(stop.finding.kind)}</b> <bdi translate={AS_IS}>{placeOf(stop.finding)}</bdi>{' '}
              <bdi translate={AS_IS}>{shorten(stop.gist, 120)}</bdi>
            </button>
          </li>
        ))}
      </ol>
      {left > 0 && (
        <Button
          kind="quiet"
          onClick={() => {
            // This button may be about to go.
            list.current?.querySelector<HTMLElement>('li:last-child button')?.focus();
            setLength(length + MORE);
          }}
        >
          {left > MORE ? `List ${MORE} more of the ${formatNumber(left)} left` : `List the other ${left}`}
        </Button>
      )}
    </div>
  );
}
