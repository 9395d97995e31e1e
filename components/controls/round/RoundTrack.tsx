import type { JSX } from 'preact';
import { Icon } from '../Icon.tsx';

interface Props {
  readonly noun?: string;
  /** The case on screen, from 0. */
  readonly at: number;
  /** Whether each case was passed; undefined for those still to come. */
  readonly results: readonly (boolean | undefined)[];
}

export function RoundTrack({ noun = 'Case', at, results }: Props): JSX.Element {
  return (
    <p class="te-row">
      <span class="te-label">
        {noun} {at + 1} of {results.length}
      </span>
      <span class="te-track" role="img" aria-label={`${results.filter(Boolean).length} passed so far`}>
        {results.map((passed, index) => {
          const status = passed === undefined ? undefined : passed ? 'pass' : 'fail';
          return (
            <i key={index} data-tone={status ?? (index === at ? 'controller' : 'not-run')}>
              {status && <Icon name={status} />}
            </i>
          );
        })}
      </span>
    </p>
  );
}
