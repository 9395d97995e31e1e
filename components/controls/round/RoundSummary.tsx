import type { JSX } from 'preact';
import { reaches } from '../../../src/core/rounds/pass-mark.ts';
import type { MarkedCase } from '../../../src/core/rounds/round.ts';
import { useCell } from '../../host/cell.ts';
import { Onward } from '../Button.tsx';
import { Status } from '../Status.tsx';
import { Misread } from './Misread.tsx';

interface Props {
  readonly cases: readonly MarkedCase[];
  onNewRound(): void;
}

/** The end of a graded round: the score, each case, and where to read about whatever went wrong. */
export function RoundSummary({ cases: all, onNewRound }: Props): JSX.Element {
  const cases = all.filter(({ isPractice }) => !isPractice);
  const passed = cases.filter(({ mark }) => mark?.passed).length;
  const lucky = cases.filter(({ mark }) => mark?.luck).length;
  const { passMark } = useCell().host;
  const needed = cases.filter((_, count) => !reaches(count / cases.length, passMark)).length;
  return (
    <section class="te-stack te-summary" aria-label="Round summary" data-focus tabIndex={-1}>
      <p class="te-row" data-show>
        <span class="te-figure">{`${passed} of ${cases.length}`}</span>
        <span class="te-muted">
          {passed >= needed ? 'That passes the round.' : `It takes ${needed} to pass the round.`}
          {lucky > 0 && ` ${lucky} of your passes ${lucky === 1 ? 'was' : 'were'} lucky.`}
        </span>
      </p>
      <ol>
        {cases.map(({ title, mark, misreading }, index) => (
          <li key={index}>
            <span>
              {all.length - cases.length + index + 1}. {title}
            </span>
            <Status of={mark?.passed ? 'pass' : 'fail'}>
              {mark?.luck ? 'lucky pass' : mark?.passed ? 'passed' : 'missed'}
            </Status>
            {misreading && <Misread misreading={misreading} />}
          </li>
        ))}
      </ol>
      <Onward onClick={onNewRound}>New round</Onward>
    </section>
  );
}
