// The strip under the header: the score on record, what it is made of, and what is kept where.

import { type JSX, render } from 'preact';
import { followTranslation } from '../../../../components/host/translation.ts';
import { listOf } from '../../../core/text/words.ts';
import { FINISH } from '../session.ts';

export interface Props {
  readonly standing?: string;
  readonly finish?: ((press: MouseEvent) => void) | undefined;
  /** Why this visit records nothing, if it does not. */
  readonly caveat?: string;
  readonly rule?: string;
  readonly points?: readonly { readonly label: string; readonly score: number | undefined }[];
  /** The cells whose work is too long for the course system. */
  readonly onlyHere?: readonly string[];
}

function Record({ standing, finish, caveat, rule, points, onlyHere = [] }: Props): JSX.Element {
  if (!points) return <p>{caveat}</p>;
  return (
    <>
      <details>
        <summary>
          <b role="status">{standing}</b> {caveat && 'This visit is not for credit.'}
        </summary>
        <p>{rule} Your best score in each is kept.</p>
        <dl>
          {points.map(({ label, score }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{score === undefined ? 'No score' : `${Math.round(score * 100)}%`}</dd>
            </div>
          ))}
        </dl>
        <p>
          {caveat ?? 'The course system is sent these scores and your work, including what you type.'}{' '}
          {onlyHere.length > 0 &&
            `It has no room for your work in ${listOf(onlyHere.map((label) => `“${label}”`))}, which is kept only in this browser.`}
        </p>
      </details>
      {finish && (
        <p>
          <button type="button" class="button" onClick={finish}>
            {FINISH}
          </button>
        </p>
      )}
    </>
  );
}

const mount = Object.assign(document.createElement('aside'), {
  className: 'record',
  ariaLabel: 'Your score',
});
document.querySelector('main')?.before(mount);
followTranslation(mount);
let shown: Props = {};

export function showRecord(change: Props): void {
  shown = { ...shown, ...change };
  render(<Record {...shown} />, mount);
}
