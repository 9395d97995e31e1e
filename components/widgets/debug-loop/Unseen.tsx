import type { JSX } from 'preact';
import type { DebuggingRecord } from '../../../src/core/debugging/record.ts';

/** One of the unseen inputs that a fix failed. */
export function Unseen({ record }: { record: DebuggingRecord }): JSX.Element | null {
  const { wrong, unfinished } = record.unseen ?? {};
  if (unfinished !== undefined) return <pre class="te-code">{unfinished}</pre>;
  if (!wrong) return null;
  return (
    <>
      <dl class="te-code te-debug-miss">
        {[
          ['Input', wrong.call],
          ['Right', wrong.expected],
          ['Yours', wrong.got],
        ].map(([name, text]) => [
          <dt key={name} class="te-muted">
            {name}
          </dt>,
          <dd key={`${name} is`}>
            <code>{text}</code>
          </dd>,
        ])}
      </dl>
      <p>A green suite speaks only for the inputs that it tried. Look for the rule behind them.</p>
    </>
  );
}
