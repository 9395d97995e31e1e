import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { countOf, listOf } from '../../core/text/words.ts';
import type { Course } from '../work/mount.tsx';
import { pointsIn, totalRule } from '../work/total.ts';
import { BackToLms } from './BackToLms.tsx';
import { Download } from './Download.tsx';
import { columnsOf, totalFor } from './export/columns.ts';
import type { Sheet } from './export/csv.ts';
import { Intake } from './Intake.tsx';
import type { HandIn } from './intake/hand-in.ts';
import { Marks } from './Marks.tsx';
import { MissedMost } from './MissedMost.tsx';
import { remarksOn } from './marking/remarks.ts';
import { NotGraded } from './NotGraded.tsx';
import { Running } from './Running.tsx';
import { matched } from './roster/match.ts';
import { StudentView } from './StudentView.tsx';
import { useClass } from './use-class.ts';

const { compare } = new Intl.Collator(undefined, { numeric: true });

function ruleFor({ columns, counted }: Sheet, usual: ReadonlySet<string>, usualRule: string): string {
  const isUsual = counted.size === usual.size && [...usual].every((id) => counted.has(id));
  if (isUsual) return `${usualRule} Tick or untick a column to change that.`;
  const ticked = listOf(columns.filter(({ id }) => counted.has(id)).map(({ short }) => short));
  return ticked
    ? `One point for each ticked column: ${ticked}. A cell earns its score once it is finished.`
    : 'Tick a column to count it.';
}

export function Gradebook({ outline, definitions }: Course): JSX.Element {
  const group = useClass(outline, definitions);
  const [columns, usual] = useMemo(() => [columnsOf(outline), new Set(pointsIn(outline))] as const, []);
  const [counted, setCounted] = useState<ReadonlySet<string>>(usual);
  const [countsEarlier, setCountsEarlier] = useState(false);
  const [opened, setOpened] = useState<HandIn>();
  const { roster } = group;
  const handIns = useMemo(
    () =>
      (roster ? matched(group.handIns, roster) : group.handIns).toSorted(
        (left, right) => compare(left.label, right.label) || compare(left.path, right.path),
      ),
    [group.handIns, roster],
  );
  const remarks = useMemo(() => remarksOn(handIns), [handIns]);
  const sheet: Sheet = { handIns, columns, counted, countsEarlier, remarks };
  const hasFiles = handIns.length + group.refused.length > 0 || roster !== undefined;

  // The table is kept nowhere, so one stray click on a link would lose the class.
  const hasRows = handIns.length > 0;
  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    if (hasRows) addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [hasRows]);

  // A button that has done its job is gone, and the keyboard must not be sent back to the top of the page.
  const status = useRef<HTMLParagraphElement>(null);
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (focused?.isConnected === false) status.current?.focus({ preventScroll: true });
  });

  const count = (id: string, isCounted: boolean): void =>
    setCounted(new Set(isCounted ? [...counted, id] : [...counted].filter((each) => each !== id)));

  return (
    <>
      <Intake hasRows={hasRows} hasRoster={roster !== undefined} onAdd={group.add} />
      <p class="said" role="status" ref={status} tabIndex={-1}>
        {group.message}{' '}
        {group.refused.length > 0 && hasRows && <a href="#not-graded">See the files that are not graded.</a>}
      </p>
      <Running {...group} />
      {hasRows && (
        <>
          {roster && <BackToLms key={roster} roster={roster} sheet={sheet} refused={group.refused} />}
          <section aria-labelledby="the-class">
            <header>
              <h2 id="the-class">{countOf(handIns.length, 'hand-in')}</h2>
              <Download sheet={sheet} isMain={!roster} />
            </header>
            <p class="rule">
              <b>The total is a share of {countOf(counted.size, 'point')}.</b>{' '}
              {ruleFor(sheet, usual, totalRule(outline))}
              {handIns.some((each) => totalFor(each, sheet).unknown) &&
                ' It is a range while a counted cell is not rerun or not read.'}
            </p>
            {handIns.some(({ earlier }) => earlier.size > 0) && (
              <p class="rule">
                <label>
                  <input
                    type="checkbox"
                    checked={countsEarlier}
                    onChange={() => setCountsEarlier(!countsEarlier)}
                  />{' '}
                  <b>Count scores from earlier rules</b>
                </label>
                <br />
                They are in brackets. They cannot be replayed, so each is the file’s own claim.
              </p>
            )}
            <Marks {...sheet} usual={usual} onCount={count} onOpen={setOpened} />
          </section>
          <MissedMost handIns={handIns} outline={outline} />
        </>
      )}
      <NotGraded refused={group.refused} />
      {hasFiles && !group.activity && (
        <p>
          <button type="button" class="button" onClick={group.clear}>
            Start another class
          </button>
        </p>
      )}
      {opened && (
        <StudentView
          handIn={opened}
          total={totalFor(opened, sheet)}
          remarks={remarks.get(opened) ?? []}
          onClose={() => setOpened(undefined)}
          onRemove={() => {
            setOpened(undefined);
            group.remove(opened);
          }}
        />
      )}
    </>
  );
}
