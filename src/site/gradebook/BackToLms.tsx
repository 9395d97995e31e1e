// Who is in the roster and who is not, and the file that takes their marks back.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { saveFile } from '../../../components/controls/save-file.ts';
import { countOf, formatNumber } from '../../core/text/words.ts';
import { dayOf } from '../work/work-file.ts';
import type { Sheet } from './export/csv.ts';
import { sharesOf, writeImport } from './export/import-file.ts';
import type { Refused } from './intake/gather.ts';
import { senderIn } from './intake/sender.ts';
import { oneForEachStudent } from './intake/students.ts';
import { flagsIn } from './marking/remarks.ts';
import { finderIn, isStranger } from './roster/match.ts';
import { isGarbled, likelyTarget, NEW_COLUMN, type RosterFile, type Row } from './roster/roster.ts';

interface Props {
  readonly roster: RosterFile;
  readonly sheet: Sheet;
  readonly refused: readonly Refused[];
}

/** The flags that bear on whose mark it is. */
const DOUBTS = {
  Renamed: 'Matched by participant number, though the names differ.',
  'Another name': 'The name in the file is not theirs.',
  'Another id': 'A round was dealt for another name.',
  'Identical work': 'Another file has the same work.',
  'No work': 'An empty file scores 0.',
  'Earlier file counts': 'Their latest is empty, or looks like somebody else’s.',
};

const who = (name: string, id?: string): string =>
  name && id && !name.endsWith(id) ? `${name} (${id})` : name || `Participant ${id}`;

function Names({
  title,
  why,
  names,
}: {
  title: string;
  why?: string | undefined;
  names: string[];
}): JSX.Element | null {
  if (names.length === 0) return null;
  return (
    <details open={names.length <= 5}>
      <summary>
        <b>{`${title}: ${formatNumber(names.length)}.`}</b> {why}
      </summary>
      <p translate={false}>{names.join(' · ')}</p>
    </details>
  );
}

export function BackToLms({ roster, sheet, refused }: Props): JSX.Element {
  const { lms, path, rows, targets } = roster;
  const [target, setTarget] = useState(() => likelyTarget(roster));
  const [typed, setTyped] = useState<string>();
  // To guess what an existing column is out of would make every mark wrong.
  const points = target.outOf ?? typed ?? (target === NEW_COLUMN ? 100 : '');
  const outOf = Number(points);
  const shares = sharesOf(sheet.handIns, sheet);
  const unread = useMemo(() => {
    const { rowFor } = finderIn(roster, sheet.handIns);
    return new Set(refused.map(({ path }) => rowFor(senderIn(path), '')));
  }, [roster, sheet.handIns, refused]);
  const unmatched = sheet.handIns.filter(({ row }) => !row);
  const marked = rows.filter((row) => shares.get(row) !== undefined && !row.isLocked);
  const garbled = [...rows.flatMap(({ values }) => values), target.heading].find(isGarbled);
  const absent = rows.filter((row) => !shares.has(row));
  const names = (some: readonly Row[]): string[] =>
    some.map(({ name, id, number }) => who(name, id ?? number));
  const unknown = rows.filter((row) => shares.has(row) && shares.get(row) === undefined);
  const withEarlier = sharesOf(sheet.handIns, { ...sheet, countsEarlier: true });
  const flags = useMemo(
    () =>
      new Map(oneForEachStudent(sheet.handIns).map((each) => [each.row, flagsIn(sheet.remarks.get(each))])),
    [sheet.remarks],
  );
  const strangers = unmatched.filter(isStranger).length;
  const download = (): void =>
    saveFile(
      `tools-and-evidence-for-${lms.toLowerCase()}-${dayOf(new Date())}.csv`,
      new Blob([writeImport(roster, shares, target, outOf)], { type: 'text/csv;charset=utf-8' }),
    );

  return (
    <section class="back" aria-labelledby="back">
      <h2 id="back">{`Back to ${lms}`}</h2>
      <p>{`Matched ${formatNumber(shares.size)} of the ${countOf(rows.length, 'student')} in ${path}.`}</p>
      {garbled && (
        <p class="alarm" role="alert">
          {`${path} is not UTF-8, so some text is garbled here and in the download, such as “${garbled}”. Save it as CSV in UTF-8, or export it afresh, and add it again.`}
        </p>
      )}
      {strangers > sheet.handIns.length / 2 && (
        <p class="alarm" role="alert">
          {`${strangers === sheet.handIns.length ? 'None of the hand-ins is' : 'Most of the hand-ins are not'} from a student in this gradebook. It may be for another course, section or assignment. Add the right one to replace it.`}
        </p>
      )}
      {[...Map.groupBy(unmatched, (each) => each.unmatched)].map(([why, some]) => (
        <Names
          key={why}
          title="Not matched"
          why={why}
          names={some.map(({ label, sender, path }) => who(label, sender?.id ?? path))}
        />
      ))}
      {shares.size > 0 && (
        <>
          <Names
            title="Total not known"
            why="Run the code, or look for “?” and “!” below."
            names={names(unknown)}
          />
          <Names
            title="Earlier rules"
            why="Their marks are higher if you tick “Count scores from earlier rules”, below."
            names={names(marked.filter((row) => withEarlier.get(row) !== shares.get(row)))}
          />
          {Object.entries(DOUBTS).map(([flag, why]) => (
            <Names
              key={flag}
              title={flag}
              why={why}
              names={names(rows.filter((row) => flags.get(row)?.includes(flag)))}
            />
          ))}
          <Names
            title="Locked"
            why={`${lms} says that their grade cannot be changed, so the download leaves them out.`}
            names={names(rows.filter((row) => row.isLocked && shares.has(row)))}
          />
          <Names title="File not graded" names={names(absent.filter((row) => unread.has(row)))} />
          <Names
            title={unmatched.length > 0 ? 'No matching hand-in' : 'Handed in nothing'}
            names={names(absent.filter((row) => !unread.has(row)))}
          />
          <Names
            title="Marked already"
            why="The import replaces their marks in this column."
            names={names(marked.filter((row) => row.marked.includes(target)))}
          />
          <p class="actions">
            {targets.length > 1 && (
              <label>
                Column{' '}
                <select
                  value={targets.indexOf(target)}
                  onChange={({ currentTarget }) => setTarget(targets[currentTarget.selectedIndex] ?? target)}
                >
                  {targets.map((each, index) => (
                    <option key={each} value={index}>
                      {each === NEW_COLUMN ? 'A new column' : each.heading}
                    </option>
                  ))}
                </select>
              </label>
            )}
            <label>
              Out of{' '}
              <input
                type="number"
                min={0}
                step="any"
                value={points}
                readOnly={target.outOf !== undefined}
                onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              />
            </label>
            <button
              type="button"
              class={unknown.length > 0 ? 'button' : 'button primary'}
              disabled={marked.length === 0 || !(outOf > 0)}
              onClick={download}
            >
              {`Download ${countOf(marked.length, 'mark')} for ${lms}`}
            </button>
          </p>
          <p class="aside">
            {outOf > 0
              ? `${roster.upload} Students with no mark here keep what they have.`
              : 'Say how many points this column is out of. The gradebook does not.'}
          </p>
        </>
      )}
    </section>
  );
}
