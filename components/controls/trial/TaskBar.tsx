import type { JSX } from 'preact';
import { attemptsLeft, type TrialState } from '../../../src/core/runtime/state.ts';
import { countOf } from '../../../src/core/text/words.ts';

/** The task, and what is left of the allowance. */
export function TaskBar<World>({
  state,
  noun = 'attempt',
}: {
  state: TrialState<World>;
  noun?: string;
}): JSX.Element {
  const left = attemptsLeft(state);
  return (
    <div class="te-row te-taskbar">
      <p class="te-task">{state.scenario.task.text}</p>
      <p class="te-row te-muted">
        <span class="te-row te-pips" aria-hidden="true">
          {Array.from({ length: state.scenario.allowance }, (_, index) => (
            <i key={index} data-spent={index >= left || undefined} />
          ))}
        </span>
        {`${countOf(left, noun)} left`}
      </p>
    </div>
  );
}
