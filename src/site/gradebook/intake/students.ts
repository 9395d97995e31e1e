// Several files from one student. Each keeps its row, and one speaks for them.
import { STUDENT_KEY } from '../../../../components/host/student.ts';
import { idOf, readSeed, seedFor } from '../../../core/rounds/student-seed.ts';
import { PLACE_KEY } from '../../../core/saved/format.ts';
import type { HandIn, HandInCell } from './hand-in.ts';
import { couldBe } from './names.ts';

const exported = ({ review }: HandIn): string => review.student.exported ?? '';

/** Each student's files, from the earliest export to the latest. */
export const filesByStudent = (handIns: readonly HandIn[]): Map<string, HandIn[]> =>
  Map.groupBy(
    handIns.toSorted((left, right) => exported(left).localeCompare(exported(right))),
    ({ student }) => student,
  );

/** Whether the typed name is that of whoever handed the file in. Undefined if nothing can tell. */
export function nameFits({ sender, row, name, namesAnother }: HandIn): boolean | undefined {
  if (!sender || !name || [sender.id, ...(row?.ids ?? [])].some((id) => idOf(id) === idOf(name))) return true;
  if (namesAnother) return false;
  // An id cannot be held against a name.
  const known = /^\S*[\d@]\S*$/.test(name) ? [] : [row?.name ?? '', sender.name].filter(Boolean);
  return known.length > 0 ? known.some((each) => couldBe(name, each)) : undefined;
}

/** The rounds whose seeds say whom they were dealt for. */
export const dealsIn = ({ cell, rounds }: HandInCell): ReturnType<typeof readSeed>[] =>
  // One with no seed is the same for everybody.
  rounds.flatMap(({ seed }) =>
    seed === undefined || cell.options.seed !== undefined ? [] : [readSeed(seed)],
  );

/** The one of a student's `files` that gives the mark: the latest of those that look most like their own work. */
export function fileThatCounts(files: readonly HandIn[]): HandIn {
  // They may have spelt their name otherwise since an earlier file.
  const names = files.filter((each) => nameFits(each) !== false).map(({ name }) => name);
  const isDealtToThem = (each: HandInCell): boolean =>
    dealsIn(each).every((deal) => !deal || names.some((name) => deal.first === seedFor(name, each.cell.id)));
  const rank = (file: HandIn): number => {
    if (file.namesAnother && nameFits(file) === false) return 0;
    if (!file.fingerprint) return 1;
    return nameFits(file) !== false && file.cells.every(isDealtToThem) ? 3 : 2;
  };
  return files.reduce((best, each) => (rank(each) >= rank(best) ? each : best));
}

/** What changes as one person carries on, and undoes no move or first try. */
const PASSING = new Set([STUDENT_KEY, PLACE_KEY, 'kept', 'choice', 'draft', 'drafts', 'stage', 'at']);

const isWithin = (earlier: unknown, later: unknown): boolean =>
  typeof earlier === 'object' && earlier
    ? Object.entries(earlier).every(([key, value]) => PASSING.has(key) || isWithin(value, Object(later)[key]))
    : earlier === undefined || earlier === later;

/** Two students may type one name. Without the LMS's word, each file must carry on from the one before. */
export const areOnePersons = (files: readonly HandIn[]): boolean =>
  files.every(
    ({ sender, entries }, at) =>
      sender ||
      [...(files[at - 1]?.entries ?? [])].every(
        ([key, work]) => PASSING.has(key) || isWithin(work, entries.get(key)),
      ),
  );

export const oneForEachStudent = (handIns: readonly HandIn[]): HandIn[] =>
  [...filesByStudent(handIns).values()].flatMap((files) =>
    areOnePersons(files) ? fileThatCounts(files) : files,
  );
