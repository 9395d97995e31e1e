import type { JSX } from 'preact';
import { countOf } from '../../core/text/words.ts';
import type { Refused } from './intake/gather.ts';

/** Blackboard adds a note for every student. A crowd with one cause is folded, so that it hides no other. */
const MOST_UNFOLDED = 5;

export function NotGraded({ refused }: { refused: readonly Refused[] }): JSX.Element | null {
  if (refused.length === 0) return null;
  const byCause = [...Map.groupBy(refused, ({ why }) => why)].sort(
    ([, left], [, right]) => left.length - right.length,
  );
  return (
    <section class="not-graded" aria-labelledby="not-graded">
      <h2 id="not-graded">Not graded</h2>
      <ul>
        {byCause.map(([why, files]) =>
          files.length <= MOST_UNFOLDED ? (
            files.map(({ path }) => (
              <li key={path}>
                <b>{path}</b> {why}
              </li>
            ))
          ) : (
            <li key={why}>
              <details>
                <summary>
                  <b>{countOf(files.length, 'file')}</b>, each for the same cause. {why}
                </summary>
                <p>{files.map(({ path }) => path).join('\n')}</p>
              </details>
            </li>
          ),
        )}
      </ul>
    </section>
  );
}
