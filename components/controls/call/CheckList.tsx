import type { JSX } from 'preact';
import { type Attempt, type CheckName, checkNames } from '../../../src/core/runtime/attempt.ts';
import { Status } from '../Status.tsx';

export function CheckList({
  attempt,
  names = checkNames,
}: {
  attempt: Attempt;
  names?: readonly CheckName[];
}): JSX.Element {
  return (
    <ul class="te-checks" aria-label="Checks">
      {names.map((name) => (
        <li key={name} data-check={name}>
          <b>{name}</b> <Status of={attempt.checks[name]} />{' '}
          <span class="te-muted">{attempt.findings[name]?.why}</span>
        </li>
      ))}
    </ul>
  );
}
