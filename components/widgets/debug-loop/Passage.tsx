import type { JSX } from 'preact';
import type { RecordedPassage, WorkedAnswer } from '../../../src/core/debugging/entry.ts';
import { Output } from './Output.tsx';
import recorded from './recorded/worked-answer.json' with { type: 'json' };

/** Written by src/integration/content/worked-answer.ts. */
export const workedAnswer = recorded as WorkedAnswer;

export function Passage({ says, entries }: RecordedPassage): JSX.Element {
  return (
    <div class="te-stack">
      <p>{says.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</p>
      {entries.map((entry) => (
        <Output key={entry.summary} entry={entry} />
      ))}
    </div>
  );
}
