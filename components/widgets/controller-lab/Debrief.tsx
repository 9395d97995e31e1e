import type { ComponentChildren, JSX } from 'preact';
import { debrief } from '../../../src/runtime/lab/debrief.ts';
import type { LabState } from '../../../src/runtime/lab/record.ts';
import type { Verdict } from '../../../src/runtime/state.ts';
import { verdictTitle } from '../../../src/runtime/summary.ts';
import { Icon } from '../../controls/Icon.tsx';
import { Outcome } from '../../controls/Outcome.tsx';

const ICONS = { good: 'pass', costly: 'fail', plain: 'not-run' } as const;

interface Props {
  readonly state: LabState;
  readonly verdict: Verdict;
  readonly reveal: string | undefined;
  readonly children: ComponentChildren;
}

export function Debrief({ state, verdict, reveal, children }: Props): JSX.Element {
  return (
    <Outcome passed={verdict.passed} title={verdictTitle(verdict)}>
      <p>{verdict.message}</p>
      <ul class="te-lab-remarks" aria-label="Debrief">
        {debrief(state).map(({ tone, text }, index) => (
          <li key={index} data-tone={ICONS[tone]}>
            <Icon name={ICONS[tone]} /> {text}
          </li>
        ))}
      </ul>
      {reveal && (
        <p>
          <strong>{reveal}</strong>
        </p>
      )}
      <div class="te-row">{children}</div>
    </Outcome>
  );
}
