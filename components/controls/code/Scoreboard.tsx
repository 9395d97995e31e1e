import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CheckStatus } from '../../../src/core/runtime/attempt.ts';
import { Status } from '../Status.tsx';
import { type AnyRun, type Draft, EDITED, isEdited } from './drafts.ts';

export interface Tile {
  readonly title: string;
  /** The heading that it stands under. */
  readonly group: string;
  readonly status: CheckStatus;
  /** Said in place of the status. */
  readonly word?: string | undefined;
  readonly history: ComponentChildren;
}

interface Props {
  readonly tiles: readonly Tile[];
  readonly draft: Draft<AnyRun>;
  /** Said beside a score that is current. */
  readonly remark: string;
  /** Shown under the score, unless the run is ungraded. */
  readonly children?: ComponentChildren;
}

const WAS = { pass: 'passed before', fail: 'failed before', 'not-run': undefined };

export function Scoreboard({ tiles, draft, remark, children }: Props): JSX.Element {
  const [open, setOpen] = useState<string>();
  const isGraded = !draft.imported;
  const isOld = isEdited(draft);
  // A tick belongs to the code that earned it.
  const isCurrent = isGraded && !isOld;
  const passed = tiles.filter(({ status }) => status === 'pass').length;
  return (
    <section class="te-stack" aria-label="Scoreboard">
      <p class="te-row te-score" data-tone={isCurrent && passed === tiles.length ? 'pass' : undefined}>
        <span class="te-figure" data-show style="scroll-margin-bottom:40vh">
          {isGraded ? `${passed} of ${tiles.length} passed` : 'Ungraded'}
        </span>
        <span class="te-muted">
          {!isGraded
            ? 'This was recorded elsewhere, and none of this code has run here. Press Run to grade it.'
            : isOld
              ? EDITED
              : remark}
        </span>
      </p>
      {isGraded && children}
      {[...new Set(tiles.map(({ group }) => group))].map((heading) => (
        <Fragment key={heading}>
          <p class="te-label">{heading}</p>
          <div class="te-rounds">
            {tiles
              .filter(({ group }) => group === heading)
              .map(({ title, status, word, history }) => (
                <Fragment key={title}>
                  <button
                    type="button"
                    data-tone={isCurrent ? status : 'not-run'}
                    aria-expanded={title === open}
                    onClick={() => setOpen(title === open ? undefined : title)}
                  >
                    {title}{' '}
                    <Status of={isCurrent ? status : 'not-run'}>
                      {isCurrent ? word : isGraded ? WAS[status] : 'recorded'}
                    </Status>
                  </button>
                  {title === open && history}
                </Fragment>
              ))}
          </div>
        </Fragment>
      ))}
    </section>
  );
}
