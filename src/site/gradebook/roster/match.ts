// Which row of the roster each file belongs to. A doubt is never settled by a guess.
import { idOf } from '../../../core/rounds/student-seed.ts';
import type { HandIn } from '../intake/hand-in.ts';
import { couldBe, nameKey } from '../intake/names.ts';
import type { Sender } from '../intake/sender.ts';
import { areOnePersons, filesByStudent } from '../intake/students.ts';
import { groupBy } from '../marking/likeness.ts';
import type { Roster, Row } from './roster.ts';

export const NOT_THERE = 'They are not in the gradebook.';
const USE_THE_WORKSHEET = 'Use the assignment’s grading worksheet.';

interface Finder {
  named(typed: string): Row[];
  /** The row, or why there is none. */
  rowFor(sender: Sender | undefined, typed: string): Row | string;
}

export function finderIn({ lms, rows }: Roster): Finder {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const byName = groupBy(rows, ({ name }) => [nameKey(name)].filter(Boolean));
  const byAnyId = groupBy(rows, ({ ids }) => ids.map(idOf));
  const named = (typed: string): Row[] => byAnyId.get(idOf(typed)) ?? byName.get(nameKey(typed)) ?? [];
  const only = ([row, other]: Row[] = [], advice = ''): Row | string =>
    other ? `The gradebook has more than one student of this name. ${advice}`.trim() : (row ?? NOT_THERE);

  function rowFor(sender: Sender | undefined, typed: string): Row | string {
    if (!sender) return typed ? only(named(typed)) : 'Neither the file nor its name says whose it is.';
    if (sender.lms !== lms) return `It came from ${sender.lms}, and the gradebook from ${lms}.`;
    if (sender.isAnonymous && lms === 'Canvas')
      return 'Canvas imports no marks while grading is anonymous. Enter them in SpeedGrader, or post grades to lift it, and download the zip again.';
    if (byId.has(undefined))
      return sender.isAnonymous
        ? `Marking is anonymous. ${USE_THE_WORKSHEET}`
        : only(byName.get(nameKey(sender.name)), USE_THE_WORKSHEET);
    const row = byId.get(sender.id);
    // A Moodle group's folder has the group's number, which may be some student's too.
    return only(row && (lms === 'Canvas' || couldBe(row.name, sender.name)) ? [row] : []);
  }
  return { named, rowFor };
}

/** The same files, each with its row of the roster or the reason why it has none. */
export function matched(handIns: readonly HandIn[], roster: Roster): HandIn[] {
  const { named, rowFor } = finderIn(roster);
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
      return { ...handIn, unmatched: 'Another file also claims this student. Remove the row that is wrong.' };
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
