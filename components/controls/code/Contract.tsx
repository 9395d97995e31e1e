import type { JSX } from 'preact';
import { AS_IS } from '../../host/as-is.ts';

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
              <pre translate={AS_IS} class="te-code">
                {shapes}
              </pre>
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
