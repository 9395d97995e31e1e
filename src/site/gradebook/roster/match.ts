// Which row of the roster each file belongs to. A doubt is never settled by a guess.
import { idOf } from '../../../core/rounds/student-seed.ts';
import { type HandIn, whose } from '../intake/hand-in.ts';
import { couldBe, holds, nameKey } from '../intake/names.ts';
import type { Sender } from '../intake/sender.ts';
import { areOnePersons, filesByStudent } from '../intake/students.ts';
import { groupBy } from '../marking/likeness.ts';
import { isGarbled, type Roster, type Row } from './roster.ts';

const NO_SUCH_ID = 'They are not in the gradebook under the id that the LMS gave their file.';
const NO_SUCH_NAME = 'They are not in the gradebook under the name that came with their file.';
export const isStranger = ({ unmatched }: HandIn): boolean =>
  unmatched === NO_SUCH_ID || unmatched === NO_SUCH_NAME;

const USE_THE_WORKSHEET = 'Use the assignment’s grading worksheet.';

interface Finder {
  named(typed: string): Row[];
  /** Whether a student's own name for a file, such as "hw_3_2026_ana", only looks like Canvas's. */
  isLookalike(sender: Sender | undefined, typed: string): boolean;
  /** The row, or why there is none. */
  rowFor(sender: Sender | undefined, typed: string): Row | string;
}

/** A name that could not be read is no evidence of that. */
export const isRenamed = ({ name }: Row, sender: Sender): boolean =>
  !isGarbled(name) && !couldBe(name, sender.name);

export function finderIn({ lms, rows }: Roster, handIns: readonly HandIn[]): Finder {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const byName = groupBy(rows, ({ name }) => [nameKey(name)].filter(Boolean));
  const byAnyId = groupBy(rows, ({ ids }) => ids.map(idOf));
  const named = (typed: string): Row[] => byAnyId.get(idOf(typed)) ?? byName.get(nameKey(typed)) ?? [];
  const only = ([row, other]: Row[] = [], advice = ''): Row | string =>
    other
      ? `The gradebook has more than one student of the same name. ${advice}`.trim()
      : (row ?? NO_SUCH_NAME);
  // A Moodle group's number, or one from another assignment, may be some student's too. Then most names disagree.
  const senders = new Map(handIns.map(({ sender }) => [sender?.key, sender]));
  const agreements = [...senders.values()].flatMap((sender) => {
    const row = sender?.lms === lms && byId.get(sender.id);
    return row ? !isRenamed(row, sender) : [];
  });
  const fits = agreements.filter(Boolean).length > agreements.length / 2;

  function isLookalike(sender: Sender | undefined, typed: string): boolean {
    if (sender?.lms !== 'Canvas' || !sender.name || named(typed).length === 0) return false;
    const row = byId.get(sender.id);
    if (row && lms === 'Canvas') return !couldBe(sender.name, row.name) && !holds(sender.name, row.name);
    return ![typed, ...rows.map(({ name }) => name)].some((name) => holds(sender.name, name));
  }

  function rowFor(sender: Sender | undefined, typed: string): Row | string {
    if (!sender) return typed ? only(named(typed)) : 'No name was typed, and no LMS gave one.';
    if (sender.lms !== lms) return `The work came from ${sender.lms}, and the gradebook from ${lms}.`;
    if (sender.isAnonymous && lms === 'Canvas')
      return 'Canvas imports no marks while grading is anonymous. Enter them in SpeedGrader, or post grades to lift it, and download the zip again.';
    if (byId.has(undefined))
      return sender.isAnonymous
        ? `Marking is anonymous. ${USE_THE_WORKSHEET}`
        : only(byName.get(nameKey(sender.name)), USE_THE_WORKSHEET);
    const row = byId.get(sender.id);
    if (!row) return NO_SUCH_ID;
    if (isLookalike(sender, typed) && !named(typed).includes(row))
      return 'The number in the file’s name is one student’s, and the typed name another’s. Rename the file.';
    return lms === 'Canvas' || !isRenamed(row, sender) || (fits && !byName.has(nameKey(sender.name)))
      ? row
      : NO_SUCH_NAME;
  }
  return { named, isLookalike, rowFor };
}

/** The same files, each with its row of the roster or the reason why it has none. */
export function matched(files: readonly HandIn[], roster: Roster): HandIn[] {
  const { named, isLookalike, rowFor } = finderIn(roster, files);
  const handIns = files.map((each) =>
    isLookalike(each.sender, each.name) && !roster.rows.some(({ id }) => id === each.sender?.id)
      ? { ...each, ...whose(each.path, undefined, each.name) }
      : each,
  );
  const found = handIns.map((handIn) => ({ handIn, row: rowFor(handIn.sender, handIn.name) }));
  const claims = Map.groupBy(found, ({ row }) => row);
  const mixed = new Set(
    [...filesByStudent(handIns).values()].filter((files) => !areOnePersons(files)).flat(),
  );
  return found.map(({ handIn, row }) => {
    if (typeof row === 'string') return { ...handIn, unmatched: row };
    const { sender, student, name, label } = handIn;
    // The LMS's word outweighs a typed name.
    if (claims.get(row)?.some(({ handIn: other }) => other.student !== student && (other.sender || !sender)))
      return {
        ...handIn,
        unmatched: 'More than one file claims the same student. Remove the row that is wrong.',
      };
    if (mixed.has(handIn))
      return {
        ...handIn,
        unmatched:
          'One name was typed on different work, perhaps by different students. The mark is held back until you open the wrong row and remove it.',
      };
    const others = named(name);
    return {
      ...handIn,
      row,
      label: sender?.isAnonymous ? label : row.name || label,
      namesAnother: others.length > 0 && !others.includes(row),
    };
  });
}
