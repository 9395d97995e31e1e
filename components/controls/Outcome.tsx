import type { ComponentChildren, JSX } from 'preact';
import { Status } from './Status.tsx';

interface Props {
  readonly passed: boolean;
  readonly title: string;
  readonly children?: ComponentChildren;
}

/** A judgement on the reader's move. It takes the focus when the button that led to it goes away. */
export function Outcome({ passed, title, children }: Props): JSX.Element {
  const tone = passed ? 'pass' : 'fail';
  return (
    <div class="te-note" data-tone={tone} data-outcome={tone} data-focus data-show tabIndex={-1}>
      <p class="te-task">
        <Status of={tone}>{title}</Status>
      </p>
      {children}
    </div>
  );
}
