import type { JSX } from 'preact';
import { Verbatim } from '../Verbatim.tsx';

export type Term = readonly [name: string, words: string, shapes: string];

export function Contract({ terms }: { terms: readonly Term[] }): JSX.Element {
  return (
    <details class="te-contract">
      <summary>What your function gets, and what it may return</summary>
      <dl class="te-stack">
        {terms.map(([name, words, shapes]) => (
          <div key={name}>
            <dt class="te-label">{name}</dt>
            <dd class="te-pair">
              <p>{words}</p>
              <Verbatim text={shapes} />
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
