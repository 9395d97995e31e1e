import { expect, it } from 'vitest';
import { columnsOf } from '../../../src/site/gradebook/export/columns.ts';
import { writeCsv } from '../../../src/site/gradebook/export/csv.ts';
import { senderIn } from '../../../src/site/gradebook/intake/sender.ts';
import { oneForEachStudent } from '../../../src/site/gradebook/intake/students.ts';
import { flagsIn, remarksOn } from '../../../src/site/gradebook/marking/remarks.ts';
import { plays } from '../../widgets/plays.ts';
import { definitions, handIn, outline } from './course.ts';
import { CELLS, round, student } from './students.ts';

const typing = (name, path) => handIn({ student: { name } }, path);
const flags = (...handIns) =>
  [...remarksOn(handIns).values()].map((each) => flagsIn(each).filter((flag) => flag !== 'No work'));

it.each([
  ['obrienzoë_4021_99213_work.json', 'Canvas 4021 obrienzoë'],
  ['submissions/de_la_cruz_LATE_4021_99213_7_8_work-1.json', 'Canvas 4021 de_la_cruz'],
  ['ngbo_4024_text.html', 'Canvas 4024 ngbo'],
  ['anon_x7Kp2_99213_work.json', 'Canvas x7Kp2 hidden'],
  ['LATE_anon_12345_99213_work.json', 'Canvas 12345 hidden'],
  ['Week 3/Élève Nom_9000_assignsubmission_file_/work.json', 'Moodle 9000 Élève Nom'],
  ['Ann Lee_902_assignsubmission_file_work.json', 'Moodle 902 Ann Lee'],
  ['Participant_901_assignsubmission_file/work.json', 'Moodle 901 hidden'],
  ['hw_1_2_0042_attempt_2027-03-09-14-02-11_work.json', 'Blackboard 0042 '],
  [
    'gradebook_CS_Week 3_2027-03-10-09-00-00/Week 3_zob12_poging_2027-03-09-14-02-11.txt',
    'Blackboard zob12 ',
  ],
  // A student names their file, and what is in their zip, after a friend's.
  ['ngbo_4024_77_leeann_4022_76_work.json', 'Canvas 4024 ngbo'],
  ['ngbo_4024_77_a.zip/Ann Lee_902_assignsubmission_file/work.json', 'Canvas 4024 ngbo'],
  ['Bo Ng_904_assignsubmission_file/leeann_4022_76_work.json', 'Moodle 904 Bo Ng'],
  ['cs_101_2027_spring/work.json', undefined],
  ['ann_2027_03_09.json', undefined],
  ['tools-and-evidence-work-Zoë-2027-03-09.json', undefined],
])('reads who handed in %s', (path, expected) => {
  const found = senderIn(path);
  expect(found && `${found.lms} ${found.id} ${found.isAnonymous ? 'hidden' : found.name}`).toBe(expected);
});

it('keeps apart two students who type one name, and together one student who types two', () => {
  const two = [typing('Ann Lee', 'leeann_1_71_w.json'), typing('Ann Lee', 'leeann_2_72_w.json')];
  expect([oneForEachStudent(two).length, flags(...two)]).toEqual([2, [[], []]]);
  const unchecked = ['a_smith', 'j_smith'].map((id) =>
    typing('Al', `W_${id}_attempt_2027-03-09-14-02-11_w.json`),
  );
  expect(flags(...unchecked)).toEqual([['Same name'], ['Same name']]);
  const one = [typing('Ann', 'leeann_1_71_w.json'), typing('Lee', 'leeann_LATE_1_72_w.json')];
  expect(flags(...one)).toEqual([['Earlier of 2 files'], ['Latest of 2 files']]);
});

it('gives a friend’s file to whoever handed it in, and flags it', () => {
  const files = ['Ann Lee_1', 'Bo Ng_2'].map((who) =>
    handIn(student(1, 'Ann Lee'), `${who}_assignsubmission_file/w.json`),
  );
  expect(oneForEachStudent(files).map(({ label }) => label)).toEqual(['Ann Lee', 'Bo Ng']);
  expect(flags(...files)).toEqual([['Identical work'], ['Another name', 'Identical work']]);
});

it.each([
  ...['Zoë O’Brien', 'zoe', "O'BRIEN, Zoe M.", 'Zoë O’Brien 20271234', '4021', '20271234', ''].map((name) => [
    name,
    [],
  ]),
  ...['Sam O’Brien', 'Ann Lee', '李雷'].map((name) => [name, ['Another name']]),
])('holds the typed name %j against the LMS’s', (name, expected) => {
  for (const path of ['obrienzoe_4021_77_w.json', 'Zoë OBrien_4021_assignsubmission_file/w.json'])
    expect(flags(typing(name, path))).toEqual([expected]);
});

it.each([(id) => `anon_${id}_77_`, (id) => `Participant_${id}_assignsubmission_file/`])(
  'names nobody under anonymous marking',
  (prefix) => {
    const handIns = ['Zelda', 'Yorick', 'Zelda'].map((name, id) =>
      handIn({ student: { name }, ...round('Zelda', CELLS.judge) }, `${prefix(id)}work-${name}.json`),
    );
    const sheet = { handIns, columns: columnsOf(outline), counted: new Set(), remarks: remarksOn(handIns) };
    expect(writeCsv(sheet, ',')).not.toMatch(/Zelda|Yorick/);
    expect(writeCsv(sheet, ',')).toMatch(/"Participant 1","1",.*dealt for Participant 0/);
  },
);

it('says nothing of the finish’s first round, which is dealt to nobody', () => {
  const { work } = plays['claim-audit']({}).skilled;
  const audit = {
    round: { played: work.round.played },
    kept: { rules: definitions.get('claim-audit').rules({}) },
  };
  const file = handIn({ student: { name: 'Ann' }, 'cell:finish/audit': audit });
  expect([file.marks.get('finish/audit').kind, remarksOn([file]).get(file)]).toEqual(['scored', []]);
});

it('says nothing of a cell that has left the course', () => {
  const former = outline.flatMap(({ cells }) => cells.filter((cell) => cell.former));
  const record = { rules: 'long gone', report: { done: true, score: 1, summary: '' } };
  const file = handIn(Object.fromEntries(former.map(({ id }) => [`cell:${id}`, { kept: record }])));
  expect(former.length).toBeGreaterThan(0);
  expect([remarksOn([file]).get(file), file.earlier.size]).toEqual([[], 0]);
  expect(columnsOf(outline).filter(({ id }) => former.some((cell) => cell.id === id))).toEqual([]);
});
