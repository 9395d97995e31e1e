import type { JSX } from 'preact';
import { type Corpus, shelvesOf } from '../../../src/core/worlds/search/tool.ts';

interface Props {
  readonly corpus: Corpus;
  readonly scope: readonly string[];
  readonly result: { readonly matches: readonly string[]; readonly searched: readonly string[] } | undefined;
  readonly isLocked: boolean;
  onScope(scope: string[]): void;
}

/** Every document, marked with what the last search did with it. */
export function Shelves({ corpus, scope, result, isLocked, onScope }: Props): JSX.Element {
  const shelves = shelvesOf(corpus);
  const fateOf = (title: string): string =>
    result?.matches.includes(title) ? 'match' : result?.searched.includes(title) ? 'no match' : 'unread';
  return (
    <fieldset class="te-shelves" disabled={isLocked}>
      <legend class="te-label">Where to search</legend>
      {shelves.map((shelf) => (
        <div key={shelf}>
          <label class="te-tick">
            <input
              type="checkbox"
              checked={scope.includes(shelf)}
              onChange={() => onScope(shelves.filter((each) => (each === shelf) !== scope.includes(each)))}
            />
            {shelf}
          </label>
          <ul>
            {corpus
              .filter((each) => each.shelf === shelf)
              .map(({ title }) => (
                <li key={title} data-fate={fateOf(title)}>
                  {title} <span>{fateOf(title)}</span>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </fieldset>
  );
}
