import type { JSX } from 'preact';
import { PASS_MARK } from '../../core/rounds/pass-mark.ts';
import { type Mark, percent, type Unscored } from '../work/rerun/mark.ts';
import type { Total } from './export/columns.ts';

const SIGNS: Record<Unscored, string> = {
  played: '✓',
  unfinished: '…',
  'not played': '–',
  'not rerun': '?',
  'not read': '!',
};

export function MarkView({ mark }: { mark: Mark }): JSX.Element {
  if ('score' in mark) {
    const kind = mark.kind !== 'scored' ? mark.kind : mark.score >= PASS_MARK ? 'pass' : 'below';
    return (
      <span class="mark" data-kind={kind} title={mark.summary}>
        {mark.kind === 'scored' ? percent(mark.score) : `(${percent(mark.score)})`}
      </span>
    );
  }
  return (
    <span class="mark" data-kind={mark.kind} role="img" aria-label={mark.kind} title={mark.summary}>
      {SIGNS[mark.kind]}
    </span>
  );
}

export const totalInWords = ({ least, most, unknown }: Total): string =>
  unknown ? `${percent(least)} to ${percent(most)}%` : `${percent(least)}%`;

export function Legend(): JSX.Element {
  const scores = { pass: [100, `a pass (from ${percent(PASS_MARK)})`], below: [50, 'below a pass'] };
  const signs = Object.entries(SIGNS).map(
    ([kind, sign]) => [kind, [sign, kind === 'played' ? 'played, with no grade' : kind]] as const,
  );
  return (
    <ul class="legend" aria-label="Key">
      {[...Object.entries(scores), ...signs].map(([kind, [sign, meaning]]) => (
        <li key={kind}>
          <span class="mark" data-kind={kind}>
            {sign}
          </span>{' '}
          {meaning}
        </li>
      ))}
    </ul>
  );
}
