// Canvas's gradebook, and Moodle's gradebook or grading worksheet.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { listOf, quote } from '../../../core/text/words.ts';
import { FORMULA } from '../export/formula.ts';
import { NEW_COLUMN, type Roster, type Row, type Target } from './roster.ts';
import { type Line, type Table, tableIn } from './table.ts';

const MOODLE_IDS = ['Email address', 'ID number', 'Username'];
const IDS = ['SIS User ID', 'SIS Login ID', ...MOODLE_IDS];

const isCanvas = (has: Table['has']): boolean => has('ID') && (has('Student') || has('LastName'));
const isWorksheet = (has: Table['has']): boolean => has('Identifier') && has('Grade');
const isMoodle = (has: Table['has']): boolean =>
  has('First name') && MOODLE_IDS.some(has) && !has('SIS Login ID');

/** Both systems write decimals, so the last comma or point is the decimal one. "1,000" is left to the instructor. */
function pointsIn(text = ''): number | undefined {
  if (/^\d+[.,]\d{3}$/.test(text)) return undefined;
  const points = Number(text.replace(/\s|[.,](?=.*[.,])/g, '').replace(',', '.'));
  return points > 0 ? points : undefined;
}

/** The lines that have one of the `keys`, and so are students. Where ids have a `form`, a mere word is a note. */
function studentsIn({ lines }: Table, keys: readonly string[], form?: RegExp): Line[] {
  const students = lines.filter((line) => keys.some((key) => (form ? /\d/ : /./).test(line.at(key))));
  if (students.length === 0) throw new Error(`No row has anything under ${listOf(keys, 'or')}.`);
  for (const key of keys) {
    const seen = new Map<string, number>();
    for (const { number, at } of students.filter((line) => line.at(key))) {
      const [id, first] = [at(key), seen.get(at(key).toLowerCase())];
      if (form && !form.test(id))
        throw new Error(`Row ${number} has ${quote(id)} under ${key}, which is no id. Export it again.`);
      if (first)
        throw new Error(
          `Rows ${first} and ${number} are one student: both have the ${key} ${quote(id)}. Delete one.`,
        );
      seen.set(id.toLowerCase(), number);
    }
  }
  return students;
}

function rowOf({ at }: Line, targets: readonly Target[], own: Pick<Row, 'name' | 'id' | 'values'>): Row {
  return {
    ...own,
    number: at('SIS User ID') || at('ID number'),
    ids: [own.id ?? '', ...IDS.map(at)].flatMap((id) => [id, id.replace(/@.*/, '')]).filter(Boolean),
    marked: targets.filter(({ heading }) => !/^(-|N\/A)?$/i.test(at(heading))),
    isLocked: /^no$/i.test(at('Grade can be changed')),
  };
}

function canvas(table: Table): Roster {
  const points = table.lines.find(({ cells }) => cells.some((cell) => /^points possible$/i.test(cell)));
  // A total's heading can end in a year, and is told apart by "(read only)".
  const targets = table.headings
    .filter((heading) => /\(\d+\)$/.test(heading) && !points?.at(heading).startsWith('('))
    .map((heading) => ({ heading, outOf: pointsIn(points?.at(heading)) }));
  const copied = ['ID', 'SIS User ID', 'SIS Login ID', 'Section'];
  return {
    lms: 'Canvas',
    upload: 'In Canvas, open Grades and press Import.',
    headings: ['Student', ...copied],
    rows: studentsIn(table, ['ID'], /^\d+$/).map((line) => {
      const name = line.at('Student') || `${line.at('LastName')}, ${line.at('FirstName')}`;
      return rowOf(line, targets, { name, id: line.at('ID'), values: [name, ...copied.map(line.at)] });
    }),
    targets: [...targets, NEW_COLUMN],
  };
}

function worksheet(table: Table): Roster {
  if (table.has('Scale')) throw new Error('Its assignment is graded on a scale. Grade it in points instead.');
  const students = studentsIn(table, ['Identifier'], /^\p{L}+ \d+$/u);
  const targets = [
    { heading: 'Grade', outOf: students.map(({ at }) => pointsIn(at('Maximum grade'))).find(Boolean) },
  ];
  // Feedback stays out: Moodle would save any change to it.
  const headings = ['Identifier', ...['Full name'].filter(table.has), 'Last modified (grade)'];
  return {
    lms: 'Moodle',
    upload: 'In the Moodle assignment, choose Upload grading worksheet.',
    headings,
    rows: students.map((line) =>
      rowOf(line, targets, {
        name: line.at('Full name'),
        id: line.at('Identifier').replace(/\D+/, ''),
        values: headings.map(line.at),
      }),
    ),
    targets,
  };
}

function moodle(table: Table): Roster {
  const students = studentsIn(table, MOODLE_IDS.filter(table.has));
  // Moodle gives a row with a blank id to the student above it, and would not know an id that was escaped.
  const keys = MOODLE_IDS.filter((key) =>
    students.every(({ at }) => at(key) && !FORMULA.test(at(key).replace(/^'/, ''))),
  );
  if (keys.length === 0)
    throw new Error(
      'Each of its id columns has a gap, or an id that starts like a formula. Use the assignment’s grading worksheet.',
    );
  const targets = table.headings
    .filter((heading) => /\(real\)$/i.test(heading) && !/ total \(real\)$/i.test(heading))
    .map((heading) => ({ heading }));
  const names = ['First name', 'Last name', 'Surname'].filter(table.has);
  // With this date, Moodle refuses to replace a mark that is newer than the export.
  const date = ['Last downloaded from this course'].filter((key) =>
    students.every(({ at }) => /^\d+$/.test(at(key))),
  );
  const headings = [...keys, ...names, ...date];
  return {
    lms: 'Moodle',
    upload: `In Moodle, open Grades, then Import. Identify users by ${keys[0]}, and map the last column.`,
    headings,
    rows: students.map((line) =>
      rowOf(line, targets, {
        name: names.map(line.at).join(' '),
        id: undefined,
        values: headings.map(line.at),
      }),
    ),
    targets: [...targets, NEW_COLUMN],
  };
}

/** Returns the reason when the file cannot be used. */
export function readRoster(bytes: ArrayBuffer): Roster | string {
  try {
    const text = legacyHookDecode(bytes);
    if (!text.trim()) return 'It is empty.';
    if (text.includes('\0')) return 'It is not plain text. Export or save it as CSV, in UTF-8.';
    const table = tableIn(text, (has) => isCanvas(has) || isWorksheet(has) || isMoodle(has));
    if (!table)
      return 'It has no id column beside the names. Canvas’s export has Student and ID. Moodle’s, in English, has Identifier and Grade, or First name and Email address or ID number.';
    return isCanvas(table.has) ? canvas(table) : isWorksheet(table.has) ? worksheet(table) : moodle(table);
  } catch (error) {
    return (error as Error).message;
  }
}
