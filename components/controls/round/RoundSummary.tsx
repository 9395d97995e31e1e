import type { ComponentChildren, JSX } from 'preact';
import type { Misreading } from '../../../src/core/rounds/misreading.ts';
import { PASS_MARK } from '../../../src/core/rounds/pass-mark.ts';
import { Status } from '../Status.tsx';
import { Misread } from './Misread.tsx';

export interface CaseSummary {
  readonly title: string;
  readonly passed: boolean;
  readonly isLucky?: boolean;
  readonly misreading?: Misreading | undefined;
}

interface Props {
  readonly cases: readonly CaseSummary[];
  /** The number of the first case, if some before it were not scored. */
  readonly first?: number;
  /** Where to go next. */
  readonly children: ComponentChildren;
}

/** The end of a graded round: the score, each case, and where to read about whatever went wrong. */
export function RoundSummary({ cases, first = 1, children }: Props): JSX.Element {
  const passed = cases.filter((each) => each.passed).length;
  const lucky = cases.filter(({ isLucky }) => isLucky).length;
  const needed = Math.ceil(PASS_MARK * cases.length);
  return (
    <section class="te-stack te-summary" aria-label="Round summary" data-focus tabIndex={-1}>
      <p class="te-row" data-show>
        <span class="te-figure">
          {passed} of {cases.length}
        </span>
        <span class="te-muted">
          {passed >= needed ? 'That passes the round.' : `It takes ${needed} to pass the round.`}
          {lucky > 0 && ` ${lucky} of your passes ${lucky === 1 ? 'was' : 'were'} lucky.`}
        </span>
      </p>
      <ol>
        {cases.map(({ title, passed: isPassed, isLucky, misreading }, index) => (
          <li key={index}>
            <span>
              {index + first}. {title}
            </span>
            <Status of={isPassed ? 'pass' : 'fail'}>
              {isLucky ? 'lucky pass' : isPassed ? 'passed' : 'missed'}
            </Status>
            {misreading && <Misread misreading={misreading} />}
          </li>
        ))}
      </ol>
      <div class="te-row">{children}</div>
    </section>
  );
}
