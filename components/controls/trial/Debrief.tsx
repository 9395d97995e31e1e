import type { ComponentChildren, JSX } from 'preact';
import { plain, type Remark } from '../../../src/core/describe/remark.ts';
import { verdictTitle } from '../../../src/core/describe/summary.ts';
import type { Mark } from '../../../src/core/rounds/mark.ts';
import { Icon } from '../Icon.tsx';
import { Outcome } from '../Outcome.tsx';

const ICONS = { good: 'pass', costly: 'fail', plain: 'not-run' } as const;

interface Props {
  readonly verdict: Mark;
  /** For a run that is not the reader's own. */
  readonly title?: string;
  readonly remarks: readonly Remark[];
  /** A last line, such as the name of a case that was hidden. */
  readonly reveal?: string | undefined;
  /** Where to go next. */
  readonly children: ComponentChildren;
}

export function Debrief({ verdict, title, remarks, reveal, children }: Props): JSX.Element {
  const { luck } = verdict;
  const lines = luck && !remarks.some(({ text }) => text === luck) ? [...remarks, plain(luck)] : remarks;
  return (
    <Outcome passed={verdict.passed} title={title ?? verdictTitle(verdict)}>
      <p>{verdict.message}</p>
      <ul class="te-remarks" aria-label="Debrief">
        {lines.map(({ tone, text, attempt, isStep }) => (
          <li key={`${attempt}${text}`} data-tone={ICONS[tone]}>
            <Icon name={ICONS[tone]} />
            <span>
              {attempt && (
                <b>
                  {isStep ? `Attempts ${attempt - 1} and` : 'Attempt'} {attempt}.{' '}
                </b>
              )}
              {text}
            </span>
          </li>
        ))}
      </ul>
      {reveal && <strong>{reveal}</strong>}
      <div class="te-row">{children}</div>
    </Outcome>
  );
}
