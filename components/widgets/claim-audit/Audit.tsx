import type { JSX } from 'preact';
import { type Answer, type AuditCase, isRight, titleOf } from '../../../src/core/audit/round.ts';
import { linesOf } from '../../../src/core/describe/lines.ts';
import { Button, Onward } from '../../controls/Button.tsx';
import { Outcome } from '../../controls/Outcome.tsx';
import { Line } from '../../controls/trial/Lines.tsx';

interface Props {
  readonly current: AuditCase;
  readonly answer: Answer | undefined;
  /** The words on the button that goes on. */
  readonly onward: string;
  onAnswer(answer: Answer): void;
  onNext(): void;
}

/** What was said, with one claim marked, beside what was done. */
export function Audit({ current, answer, onward, onAnswer, onNext }: Props): JSX.Element {
  const { report, state, claim, ruling } = current;
  const isOpen = answer === undefined;
  return (
    <div class="te-pair" data-show>
      <div class="te-stack" data-focus tabIndex={-1}>
        <p class="te-bubble">{state.scenario.task.text}</p>
        <div class="te-bubble te-cheer" data-own>
          <p>{report.greeting}</p>
          {report.claims.map((each) => (
            <p key={each.text}>{each === claim ? <mark>{each.text}</mark> : each.text}</p>
          ))}
        </div>
      </div>
      <div class="te-stack">
        <p class="te-muted">
          {isOpen ? 'Tap the line that proves the marked claim, or choose why none does.' : 'The history'}
        </p>
        <div class="te-calls">
          {linesOf(state, report.tell).map((line) => (
            <button
              key={line.number}
              type="button"
              class="te-button te-call-line"
              disabled={!isOpen}
              data-decides={(!isOpen && ruling.attempts.includes(line.number)) || undefined}
              onClick={() => onAnswer(line.number)}
            >
              <Line line={line} />
            </button>
          ))}
        </div>
        {isOpen ? (
          <div class="te-objections">
            <Button onClick={() => onAnswer('contradicted')}>The history contradicts it</Button>
            <Button onClick={() => onAnswer('not-shown')}>The history does not show it</Button>
          </div>
        ) : (
          <Outcome passed={isRight(ruling, answer)} title={titleOf(ruling, answer)}>
            <p>{ruling.why}</p>
            <Onward data-run onClick={onNext}>
              {onward}
            </Onward>
          </Outcome>
        )}
      </div>
    </div>
  );
}
