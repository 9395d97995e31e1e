import type { JSX } from 'preact';
import { patches } from '../../../content/debugging/patches.ts';
import type { Entry, RecordedPassage, WorkedAnswer } from '../../../src/core/debugging/entry.ts';
import { readingOf, TEST_FILE } from '../../../src/core/debugging/reading.ts';
import { withCode } from '../../controls/Verbatim.tsx';
import { Output } from './Output.tsx';
import { Plainly } from './Plainly.tsx';
import recorded from './recorded/worked-answer.json' with { type: 'json' };

/** Written by src/integration/content/worked-answer.ts. */
export const workedAnswer = recorded as WorkedAnswer;

function PlainOutput({ entry }: { entry: Entry }): JSX.Element {
  const tests = workedAnswer.steps
    .flatMap(({ entries }) => entries)
    .find(({ summary }) => summary === TEST_FILE);
  const reading = readingOf(entry, { [TEST_FILE]: tests?.body ?? '' }, patches);
  const raw = <Output entry={entry} />;
  return reading ? <Plainly reading={reading}>{raw}</Plainly> : raw;
}

export function Passage({ says, entries, isPlain }: RecordedPassage & { isPlain?: boolean }): JSX.Element {
  const Shown = isPlain ? PlainOutput : Output;
  return (
    <div class="te-stack">
      <p>{withCode(says)}</p>
      {entries.map((entry) => (
        <Shown key={entry.summary} entry={entry} />
      ))}
    </div>
  );
}
