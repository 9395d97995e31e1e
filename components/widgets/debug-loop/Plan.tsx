import type { JSX } from 'preact';
import { isBorrowed, STARTERS } from '../../../content/debugging/plans.ts';
import { Button } from '../../controls/Button.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import type { ViewProps } from '../../host/define-widget.tsx';
import { work as definition, isPlanned, questions, type Work } from './work.ts';

/** A lesson and a frame are both two folders below the site's root. */
const ANSWER_PAGE = '../../lessons/debugging-loop/answer/';

export function Plan({ cell, work, save, onStart }: ViewProps<Work> & { onStart(): void }): JSX.Element {
  const beginWith = (starter: Work['plan']): void => {
    const plan = { ...work.plan };
    for (const [name] of questions)
      if (!plan[name].trim() || isBorrowed(plan[name])) plan[name] = starter[name];
    save({ plan });
    cell.announce(Object.values(plan).join(' '), true);
  };
  return (
    <div class="te-stack te-debug-plan">
      <p class="te-task">A program books buses for a school trip, and one of its tests is failing.</p>
      <fieldset class="te-row te-debug-starters">
        <legend class="te-muted">Write your own plan, or borrow one.</legend>
        {Object.entries(STARTERS).map(([title, starter]) => (
          <Button
            key={title}
            aria-pressed={starter.action === work.plan.action}
            onClick={() => beginWith(starter)}
          >
            {title}
          </Button>
        ))}
      </fieldset>
      {questions.map(([name, question]) => (
        <label key={name}>
          {question}
          <textarea
            class="te-input"
            rows={2}
            value={work.plan[name]}
            onInput={(event) => save({ plan: { ...work.plan, [name]: event.currentTarget.value } })}
          />
        </label>
      ))}
      <p class="te-row">
        <Button kind={isPlanned(work) ? 'primary' : undefined} icon="next" onClick={onStart}>
          Start debugging
        </Button>
        <span class="te-muted te-needs-site">Real Python, fetched from the course’s site: about 6 MB.</span>
      </p>
      {typeof document === 'undefined' && (
        <noscript>
          Write your plan down, then <a href={ANSWER_PAGE}>read the worked answer</a>.
        </noscript>
      )}
      <Toolbar erases="your plan" onReset={() => save({ plan: definition.initial.plan })} />
    </div>
  );
}
