import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import type { ViewProps } from '../../host/define-widget.tsx';
import { WorkedAnswer } from './WorkedAnswer.tsx';
import { isPlanned, questions, type Work } from './work.ts';

/** A lesson and a frame are both two folders below the site's root. */
const ANSWER_PAGE = '../../lessons/debugging-loop/answer/';
const UNFINISHED = 'Answer all three questions first. A line each is enough.';

export function Plan({ cell, work, save }: ViewProps<Work>): JSX.Element {
  const [wasEarly, setEarly] = useState(false);
  const setOpen = (answerIsOpen: boolean): void => {
    save({ answerIsOpen });
    setEarly(false);
    cell.announce(`The worked answer is ${answerIsOpen ? 'open, beside your plan' : 'hidden'}.`, true);
  };
  const askForPlan = (): void => {
    setEarly(true);
    cell.announce(UNFINISHED, true);
  };
  return (
    <div class="te-debug-plan" data-open={work.answerIsOpen || undefined}>
      <div class="te-stack">
        <p class="te-label">Your plan</p>
        <p class="te-task">A Python test is failing.</p>
        {questions.map(([name, question]) => (
          <label key={name}>
            {question}
            <textarea
              class="te-input"
              rows={2}
              value={work.plan[name]}
              onInput={(event) => save({ plan: { ...work.plan, [name]: event.currentTarget.value } })}
              // Here Shift+Enter is a new line, not the Run of the project below.
              onKeyDown={(event) => event.key === 'Enter' && event.stopPropagation()}
            />
          </label>
        ))}
        {wasEarly && !isPlanned(work) && <p class="te-note">{UNFINISHED}</p>}
        <div class="te-row">
          <Button
            kind={isPlanned(work) && !work.answerIsOpen ? 'primary' : undefined}
            onClick={work.answerIsOpen || isPlanned(work) ? () => setOpen(!work.answerIsOpen) : askForPlan}
          >
            {work.answerIsOpen ? 'Hide' : 'Show'} the worked answer
          </Button>
          {!work.answerIsOpen && !isPlanned(work) && (
            <Button
              kind="quiet"
              onClick={({ currentTarget }) => {
                currentTarget.parentElement?.querySelector('button')?.focus();
                setOpen(true);
              }}
            >
              Show it anyway
            </Button>
          )}
        </div>
        {typeof document === 'undefined' && (
          <noscript>
            Write your plan down, then <a href={ANSWER_PAGE}>read the worked answer</a>.
          </noscript>
        )}
      </div>
      {work.answerIsOpen && <WorkedAnswer />}
    </div>
  );
}
