import type { JSX } from 'preact';
import type { MarkedCase } from '../../../src/core/rounds/round.ts';
import { Icon } from '../Icon.tsx';

interface Props {
  readonly noun?: string;
  /** The case on screen, from 0. */
  readonly at: number;
  readonly cases: readonly MarkedCase[];
}

export function RoundTrack({ noun = 'Case', at, cases }: Props): JSX.Element {
  const results = cases.map(({ mark }) => mark?.passed);
  return (
    <p class="te-row">
      <span class="te-label">{`${noun} ${at + 1} of ${results.length}`}</span>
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
