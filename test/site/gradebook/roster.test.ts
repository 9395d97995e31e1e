import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { sharesOf, writeImport } from '../../../src/site/gradebook/export/import-file.ts';
import { flagsIn, remarksOn } from '../../../src/site/gradebook/marking/remarks.ts';
import { matched } from '../../../src/site/gradebook/roster/match.ts';
import { readRoster } from '../../../src/site/gradebook/roster/read.ts';
import { likelyTarget, NEW_COLUMN } from '../../../src/site/gradebook/roster/roster.ts';
import { pointsIn } from '../../../src/site/work/total.ts';
import { handIn, outline } from './course.ts';
import { answers, CELLS, debugging, round } from './students.ts';

const [CANVAS, WORKSHEET, MOODLE] = ['canvas', 'moodle-worksheet', 'moodle'].map((name) =>
  readFileSync(`test/site/gradebook/fixtures/${name}.csv`, 'utf8'),
);
const read = (text) => readRoster(new Uint8Array(Buffer.from(text)).buffer);

const half = answers((right) => [right, right]);
const nought = answers((right, wrong) => [wrong, right]);
const unknown = { ...half, ...debugging('0') };
const folder = (who) => `${who}_assignsubmission_file/w.json`;
const classOf = (files, roster) =>
  matched(
    Object.entries(files).map(([path, entries]) => handIn(entries, path)),
    roster,
  );

function imported(text, files, pick = likelyTarget) {
  const roster = read(text);
  const target = pick(roster);
  const shares = sharesOf(classOf(files, roster), { counted: new Set(pointsIn(outline)) });
  return writeImport(roster, shares, target, target.outOf ?? 100)
    .trimEnd()
    .split('\r\n');
}

const forCanvas = {
  'obrienzoe_4021_71_w.json': half,
  'leeann_4022_72_w.json': nought,
  'leeann_4023_73_w.json': unknown,
};
const forMoodle = { [folder('Zoë OBrien_901')]: half, [folder('Ann Lee_903')]: nought };

it('writes Canvas’s import, with exact ids and an empty cell for no mark', () => {
  expect(imported(CANVAS, forCanvas)).toEqual([
    'Student,ID,SIS User ID,SIS Login ID,Section,Tools and Evidence (71)',
    'Points Possible,,,,,12.5',
    `"O'Brien, Zoë",4021,0042,zob12,Section 1,6.25`,
    '"Lee, Ann",4022,1E5,alee@example.edu,Section 1,0',
    '"Lee, Ann",4023,12345678901234567890,alee2,"Section 1, evening",',
    '"Ng, Bo",4024,,bng,Section 2,',
  ]);
});

it('leaves out a row whose mark or excusal an empty cell would erase', () => {
  const lines = imported(CANVAS, { 'obrienzoe_4021_71_w.json': half }, ({ targets }) => targets[0]);
  expect(lines.slice(2).map((line) => /,(402\d),.*,(.*)$/.exec(line).slice(1))).toEqual([
    ['4021', '10'],
    ['4023', ''],
  ]);
});

it('writes Moodle’s worksheet, whether or not marking is anonymous', () => {
  expect(imported(WORKSHEET, forMoodle)).toEqual([
    'Identifier,Full name,Last modified (grade),Grade',
    "Participant 901,Zoë O'Brien,-,10",
    'Participant 903,Ann Lee,-,0',
    'Participant 904,Bo Ng,-,',
  ]);
  const blind = 'Identifier,Status,Grade,Maximum grade,Last modified (grade)\nParticipant 7,,,"10,00",-';
  expect(imported(blind, { [folder('Participant_7')]: half })[1]).toBe('Participant 7,-,5');
});

it('writes Moodle’s gradebook import, and gives namesakes no mark', () => {
  expect(imported(MOODLE, forMoodle)).toEqual([
    'Email address,ID number,First name,Last name,Last downloaded from this course,Tools and Evidence',
    "zob12@example.edu,0042,Zoë,O'Brien,1804600000,50",
    'alee@example.edu,1E5,Ann,Lee,1804600000,',
    'alee2@example.edu,3-4,Ann,Lee,1804600000,',
    'bng@example.edu,0045,Bo,Ng,1804600000,',
  ]);
});

it('writes no formula, and offers Moodle no id column that has a gap or had to change', () => {
  const lines = imported(CANVAS.replace('"Ng, Bo",4024,,bng', '"=""=A1""",4024,+1,a;@b'), forCanvas);
  expect(lines.at(-1)).toBe(`"'=""=A1""",4024,"'+1","a;@b",Section 2,`);
  expect(read(MOODLE.replace('0045', '')).headings).not.toContain('ID number');
  expect(read(MOODLE.replace('bng@', '+b@')).headings).not.toContain('Email address');
  expect(read(MOODLE.replace('1804600000', '1.8E+09')).headings.at(-1)).toBe('Last name');
});

it('chooses an existing column only when the choice is plain', () => {
  const chosen = (more, marks) => likelyTarget(read(`Student,ID,Section,${more}\nA,1,S,${marks}`)).heading;
  expect([chosen('Lab (1)', ''), chosen('Lab (1)', '3'), chosen('Lab (1),Quiz (2)', ',')]).toEqual([
    'Lab (1)',
    NEW_COLUMN.heading,
    NEW_COLUMN.heading,
  ]);
  expect(read(CANVAS).targets.length).toBe(3);
  const outOf = (points) => read(CANVAS.replace('12.50', `"${points}"`)).targets[1].outOf;
  expect(['12,50', '1.000,00', '1,000.00', '1,000', '0.00', 'n/a'].map(outOf)).toEqual([
    12.5,
    1000,
    1000,
    undefined,
    undefined,
    undefined,
  ]);
});

it('never chooses a column that holds marks, nor gives its title to a new one', () => {
  const heading = (title, mark) =>
    imported(`Student,ID,${title} (1),HW3 (2)\nA,1,${mark},\nB,2,,`, {})[0].split(',').at(-1);
  expect(heading('Tools and Evidence essay', 88)).toBe('Tools and Evidence');
  expect(heading('Tools and Evidence', 'EX')).toBe('Tools and Evidence 2');
  expect(heading('Tools and Evidence', '')).toBe('Tools and Evidence (1)');
});

it('leaves out a row whose grade Moodle has locked', () => {
  expect(imported(WORKSHEET.replace('Yes', 'No'), forMoodle)).toEqual(
    imported(WORKSHEET, forMoodle).toSpliced(1, 1),
  );
});

it('loses no mark to a roster that is not UTF-8', () => {
  expect(markOf(4021, forCanvas, Buffer.from(CANVAS, 'latin1'))).toBe('6.25');
  expect(
    markOf(
      901,
      { [folder('Zoë Ünal_901')]: half },
      Buffer.from(WORKSHEET.replace("O'Brien", 'Ünal'), 'latin1'),
    ),
  ).toBe('10');
});

it.each([
  ['another course', CANVAS, 'leeann_9_71_w.json', /not in the gradebook/],
  ['another system', CANVAS, folder('Ann Lee_4022'), /came from Moodle/],
  ['Canvas’s anonymous grading', CANVAS, 'anon_4021_71_w.json', /SpeedGrader/],
  ['Moodle’s anonymous marking', MOODLE, folder('Participant_901'), /anonymous.*worksheet/],
  ['a shared name', MOODLE, folder('Ann Lee_902'), /more than one student.*worksheet/],
  ['a group with a student’s number', WORKSHEET, folder('Team A_904'), /not in the gradebook/],
])('matches nobody for %s, whatever was typed', (_why, text, path, cause) => {
  const [file] = classOf({ [path]: { student: { name: 'Bo Ng' } } }, read(text));
  expect([file.row, file.unmatched]).toEqual([undefined, expect.stringMatching(cause)]);
});

it('matches a loose file by what was typed, unless the LMS has one from that student', () => {
  const typing = (name) => ({ student: { name } });
  const handIns = classOf(
    { 'a.json': typing('0042'), 'b.json': typing('bo ng'), 'ngbo_4024_71_w.json': typing('1e5') },
    read(CANVAS),
  );
  expect(handIns.map(({ row }) => row?.id)).toEqual(['4021', undefined, '4024']);
  expect([...remarksOn(handIns).values()].map((each) => flagsIn(each)[0])).toEqual([
    'Typed name only',
    'No work',
    'Another name',
  ]);
});

const by = (name, day, ...work) => Object.assign({ student: { name, exported: `2027-03-0${day}` } }, ...work);
const markOf = (id, files, text = CANVAS) =>
  imported(text, files)
    .find((line) => line.includes(`${id},`))
    .split(',')
    .at(-1);

it.each([
  ['first tries', half, nought],
  ['moves in one round', round('Bo Ng', CELLS.payment, true), round('Bo Ng', CELLS.payment, false)],
  ['cells', round('Bo Ng', CELLS.payment, true), half],
])('holds back the mark of one typed name on files that differ in their %s', (_what, one, other) => {
  const files = { 'a.json': by('Bo Ng', 1, one), 'b.json': by('Bo Ng', 2, other) };
  const handIns = classOf(files, read(CANVAS));
  expect(markOf(4024, files)).toBe('');
  expect(handIns.map(({ unmatched }) => unmatched)).toEqual(
    Array(2).fill(expect.stringMatching(/held back/)),
  );
  expect([...remarksOn(handIns).values()].map(flagsIn)).toEqual([['Same name'], ['Same name']]);
});

it('marks a renamed student in a worksheet that fits, and nobody in one that does not', () => {
  const renamed = { [folder('Bo Maiden_904')]: by('Bo Maiden', 1, half) };
  const files = { ...renamed, ...forMoodle };
  const [remarks] = remarksOn(classOf(files, read(WORKSHEET))).values();
  expect([
    markOf(904, files, WORKSHEET),
    flagsIn(remarks).filter((flag) => flag !== 'Identical work'),
  ]).toEqual(['10', ['Renamed']]);
  expect(
    markOf(904, { ...renamed, [folder('Cy Dee_901')]: half, [folder('Ann Lee_903')]: half }, WORKSHEET),
  ).toBe('');
  // A classmate's name under this number is no renaming.
  expect(markOf(904, { ...forMoodle, [folder('Ann Lee_904')]: half }, WORKSHEET)).toBe('');
});

it('is not misled by a student’s own file name that looks like Canvas’s', () => {
  const [bo, zoe] = [by('Bo Ng', 1, half), by('0042', 2, nought)];
  const files = { 'hw_3_2026_bo.json': bo, 'hw_3_2026_zoe.json': zoe };
  expect([markOf(4024, files), markOf(4021, files), markOf(904, files, WORKSHEET)]).toEqual([
    '6.25',
    '0',
    '10',
  ]);
  expect(markOf(4024, { 'work_2026_12_31_bo.json': bo })).toBe('6.25');
  expect(markOf(4021, { 'cs_4021_3_bo.json': bo })).toBe('');
  // This is a namesake in another section.
  expect(markOf(4024, { 'ngbo_9_71_w.json': bo })).toBe('');
});

it('marks the later of two loose files where it carries on from the earlier', () => {
  const [whole, begun] = [1, 2].map(() => round('Bo Ng', CELLS.payment, true));
  const cell = begun[`cell:${CELLS.payment}`];
  cell.round = { ...cell.round, played: cell.round.played.slice(0, 1) };
  expect(markOf(4024, { 'a.json': by('Bo Ng', 2, whole, half), 'b.json': by('Bo Ng', 1, begun) })).toBe(
    '7.5',
  );
});

it.each([
  ['a classmate’s', by('0042', 2, nought), '6.25'],
  ['a stranger’s', by('Cy Dee', 2, nought), '6.25'],
  ['a friend’s, renamed', by('Bo Ng', 2, round('Cy Dee', CELLS.payment, true)), '6.25'],
  ['empty', by('Bo Ng', 2), '6.25'],
  ['their own', by('Bo Ng', 2, nought), '0'],
  ['their own, with the name spelt anew', by('Ng, Bo', 2, round('Bo Ng', CELLS.payment, true)), '1.25'],
])('gives the right mark when a student’s later file is %s', (_whose, later, mark) => {
  const files = { 'ngbo_4024_71_w.json': by('Bo Ng', 1, half), 'ngbo_4024_72_w.json': later };
  const [earlier] = remarksOn(classOf(files, read(CANVAS))).values();
  expect([markOf(4024, files), flagsIn(earlier).includes('Earlier file counts')]).toEqual([
    mark,
    mark === '6.25',
  ]);
});

describe.each([
  ['Canvas', CANVAS, forCanvas],
  ['a Moodle worksheet', WORKSHEET, forMoodle],
  ['Moodle', MOODLE, forMoodle],
])('%s, as people save it', (_lms, text, files) => {
  const [head, ...rows] = Papa.parse(text.trim()).data;
  const csv = (all, config) => Papa.unparse(all, config);
  it.each([
    [
      'semicolons and decimal commas',
      csv([head, ...rows.map((row) => row.map((cell) => cell.replace(/^(\d+)\.(\d+)$/, '$1,$2')))], {
        delimiter: ';',
      }),
    ],
    ['tabs, in UTF-16', Buffer.from(`\ufeff${csv([head, ...rows], { delimiter: '\t' })}`, 'utf16le')],
    ['a byte-order mark and mixed line ends', `\ufeff${text.replace('\n', '\r\n')}`],
    ['rows above the header', `sep=;\nMarks, spring\n\n${csv([head, ...rows], { delimiter: ';' })}`],
    ['empty rows and a total', csv([head, head.map(() => ''), ...rows, [''], ['Total', '']])],
    ['the header again', csv([head, ...rows.slice(0, 3), head, ...rows.slice(3)])],
    [
      'other letter case, and padding',
      csv([head.map((cell) => (/\(\d/.test(cell) ? cell : ` ${cell.toUpperCase()} `)), ...rows]),
    ],
    ['columns in another order', csv([head, ...rows].map((row) => row.toReversed()))],
  ])('%s', (_how, saved) => expect(imported(saved, files)).toEqual(imported(text, files)));
});

it.each([
  [CANVAS.replace(',ID,', ',Code,'), /no id column/],
  ['First name,Last name\nAnn,Lee', /no id column/],
  [CANVAS.replace('4024', '4021'), /^Rows 4 and 7 are one student: both have the ID "4021"/],
  [WORKSHEET.replace('904', '903'), /^Rows 4 and 5 are one student/],
  [MOODLE.replace('bng@', 'ALEE@'), /^Rows 3 and 5 are one student/],
  [CANVAS.replace('4022', '4.02E+03'), /^Row 5 has "4.02E\+03" under ID/],
  [CANVAS.replace('"Ng, Bo"', '"Ng, Bo'), /^Row 7 has a quotation mark/],
  [MOODLE.replace('0045', '').replace('zob12@example.edu', ''), /gap/],
  [WORKSHEET.replace('Maximum Grade', 'Scale'), /scale/],
  [CANVAS.split('\n')[0], /^No row/],
  ['PK\x03\x04\0', /save it as CSV/],
  [' ', /empty/],
])('names what is wrong with a roster: %#', (text, cause) => expect(read(text)).toMatch(cause));
