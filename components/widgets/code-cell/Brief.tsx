import { Fragment, type JSX } from 'preact';
import type { CodeCell } from '../../../src/core/exercises/cells/definition.ts';
import { type Language, nameIn } from '../../../src/core/exercises/language.ts';
import { withCode } from '../../controls/Verbatim.tsx';
import { AS_IS } from '../../host/as-is.ts';
import { useCell } from '../../host/cell.ts';

function Names({ of: cells, language }: { of: readonly CodeCell[]; language: Language }): JSX.Element {
  const { host } = useCell();
  return (
    <>
      {cells.map(({ id, name }, index) => {
        const address = host.link(`lessons/${id.replace('/', '/#cell-')}`);
        const code = <code translate={AS_IS}>{nameIn(language, name)}</code>;
        return (
          <Fragment key={id}>
            {index > 0 && ' and '}
            {address ? <a href={address}>{code}</a> : code}
          </Fragment>
        );
      })}
    </>
  );
}

interface Props {
  readonly of: CodeCell;
  readonly language: Language;
  /** The ids of the earlier cells that the reader has written. */
  readonly written: readonly string[];
}

/** What to do, and whose version of each earlier function the cell will call. */
export function Brief({ of: { brief, needs = [] }, language, written }: Props): JSX.Element {
  const own = needs.filter(({ id }) => written.includes(id));
  // A frame always has them, since it has no earlier cells to write.
  const lacksStandIns = useCell().host.hidesSolutions && !import.meta.env.IS_FRAME;
  const skipped = needs.filter(({ id }) => !written.includes(id));
  return (
    <div class="te-stack te-brief">
      <p>{withCode(brief)}</p>
      {needs.length > 0 && (
        <p class="te-muted" data-earlier>
          {own.length > 0 && (
            <>
              It can call your own <Names of={own} language={language} />.{' '}
            </>
          )}
          {skipped.length > 0 && (
            <>
              It can call <Names of={skipped} language={language} />:{' '}
              {lacksStandIns
                ? `write ${skipped.length > 1 ? 'those' : 'that'} first.`
                : `the worked ${skipped.length > 1 ? 'versions stand' : 'version stands'} in until you write your own.`}
            </>
          )}
        </p>
      )}
    </div>
  );
}
