// Text that the reader has to match or type, which a browser must not translate.
import type { JSX } from 'preact';
import { AS_IS } from '../host/as-is.ts';

export function Verbatim({ text }: { text: string }): JSX.Element {
  return (
    <pre translate={AS_IS} class="te-code">
      {text}
    </pre>
  );
}

/** A sentence in which backticks mark code. */
export const withCode = (text: string): (JSX.Element | string)[] =>
  text.split('`').map((part, index) =>
    index % 2 ? (
      <code key={index} translate={AS_IS}>
        {part}
      </code>
    ) : (
      part
    ),
  );
