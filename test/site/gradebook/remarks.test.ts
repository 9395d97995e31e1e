import { expect, it } from 'vitest';
import { createHost } from '../../../components/host/host.ts';
import { roundSeed } from '../../../components/host/round-seed.ts';
import { nextMove } from '../../../content/code-cells/next-move/cell.ts';
import { solution } from '../../../content/controller/solution.ts';
import { STARTERS } from '../../../content/debugging/plans.ts';
import { joinCells } from '../../../src/core/exercises/cells/job.ts';
import { readSeed, seedFor } from '../../../src/core/rounds/student-seed.ts';
import { codeFor } from '../../../src/core/tournament/code.ts';
import { RIVALS } from '../../../src/core/tournament/habits.ts';
import { oneForEachStudent } from '../../../src/site/gradebook/intake/students.ts';
import { missedIdeas, missedQuestions } from '../../../src/site/gradebook/marking/ideas.ts';
import { flagsIn, remarksOn } from '../../../src/site/gradebook/marking/remarks.ts';
import released from '../notebook/fixtures/format-1.json' with { type: 'json' };
import { handIn, outline } from './course.ts';
import { answers, CELLS, debugging, round, student } from './students.ts';

const remarks = (...files) => [
  ...remarksOn(files.map((each, index) => handIn(each, `${index}.json`))).values(),
];
const flags = (...files) => remarks(...files).map(flagsIn);
const words = (...files) => remarks(...files).map((each) => each.map(({ text }) => text).join(' '));
const named = (name, ...entries) => Object.assign({}, ...entries, { student: { name } });

it('deals a student their own rounds, a new one each time, however they type their name', () => {
  const dealTo = (name, options = {}) => {
    const cell = { host: createHost(), id: CELLS.judge, options };
    cell.host.write('student', { name });
    return [roundSeed(cell), roundSeed(cell), roundSeed(cell, 1)];
  };
  const seeds = dealTo('Zoë Ng');
  // Files that have been handed in are checked against these numbers.
  expect(seeds).toEqual([2298969088, 2298969089, 2298969090]);
  expect(dealTo('  ZOE\u0308  ng')).toEqual(seeds);
  expect(dealTo('Ann')).not.toContain(seeds[0]);
  expect(dealTo('Ann', { seed: 7 })).toEqual([7, 7, seedFor('Ann', CELLS.judge)]);
  expect([...dealTo(' '), ...dealTo(''), ...dealTo('')].filter(readSeed)).toEqual([]);
});

it('flags nobody in a class that did its own work', () => {
  expect(flags(...[1, 2, 3, 4].map((number) => student(number))).flat()).toEqual([]);
});

it('flags a copy under another name, whatever its layout and its reader’s place', () => {
  const original = student(1, 'Ann');
  const copy = Object.fromEntries(Object.entries(named('Bob', original, { place: {} })).reverse());
  expect(flags(original, copy)).toEqual([['Identical work'], ['Identical work', 'Another id']]);
  expect(words(original, copy)[1]).toBe(
    'Identical work to Ann. The work in 3.1, 4.2 and 4.6 was dealt for Ann.',
  );
  expect(words(copy)[0]).toMatch(/dealt for another name or id/);
});

it('finds the copied parts of a file that was then changed', () => {
  const plan = debugging('0', 'First I run every test, since that shows me the fault.');
  const [, said] = words(
    { ...plan, ...round('Ann', CELLS.judge) },
    { ...plan, ...round('Ann', CELLS.judge), ...answers(() => [0, 0]) },
  );
  expect(said).toMatch(/^Has the same round in 3.1 and plan in 5.1 as 0.json\./);
});

/** The flags of two students who share `work`, and have a round each of their own. */
const sharing = (work) =>
  flags(...['Ann', 'Bo'].map((name) => named(name, work, round(name, CELLS.judge)))).flat();

it('flags no ready-made plan or patch, however they are mixed', () => {
  const [actions, evidences, recoveries] = ['action', 'evidence', 'recovery'].map((name) =>
    Object.values(STARTERS).map((plan) => plan[name]),
  );
  const plans = actions.flatMap((action) =>
    evidences.flatMap((evidence) => recoveries.map((recovery) => ({ action, evidence, recovery }))),
  );
  expect(plans.length).toBeGreaterThanOrEqual(27);
  for (const plan of plans) {
    const work = debugging('(passengers + SEATS - 1) // SEATS');
    work[`cell:${CELLS.debug}`].plan = plan;
    expect([...sharing(work), ...flags(named('Ann', work), named('Bo', work)).flat()]).toEqual([]);
  }
});

it.each(['javascript', 'python'])(
  'flags shared %s only where the course did not supply it',
  async (language) => {
    const holding = (source) =>
      sharing({ [`cell:${CELLS.controller}`]: language === 'python' ? { python: { source } } : { source } });
    const supplied = [
      ...Object.values(RIVALS).map(({ habits }) => codeFor(habits, language)),
      await joinCells(nextMove, language, () => undefined),
      solution[language],
    ];
    expect(supplied.flatMap(holding)).toEqual([]);
    expect(holding(solution[language].replaceAll('a', 'b'))).toEqual([
      'Partly identical',
      'Partly identical',
    ]);
  },
);

it('says when a match may be chance, and names only a few of a crowd', () => {
  const crowd = [...'ABCDEF'].map((name) =>
    named(
      name,
      answers((right) => [right, right]),
    ),
  );
  expect(words(...crowd)[0]).toMatch(/^Identical work to B, C, D and 2 others\..*may be chance/);
  expect(flags(named('A'), named('B'))).toEqual([['No work'], ['No work']]);
});

it('shows both of one student’s files, and takes neither for a copy of the other', () => {
  const early = { ...round('Ann Lee', CELLS.judge), student: { name: 'Ann Lee', exported: '2027-03-09' } };
  const late = {
    ...early,
    ...round('Ann Lee', CELLS.payment),
    student: { name: 'ann lee', exported: '2027-03-10' },
  };
  expect(flags(late, early)).toEqual([['Latest of 2 files'], ['Earlier of 2 files']]);
  const files = [late, early, {}, {}].map((each, index) => handIn(each, `${index}.json`));
  expect(
    oneForEachStudent(files)
      .map(({ path }) => path)
      .sort(),
  ).toEqual(['0.json', '2.json', '3.json']);
});

it('takes a plan with no trial for unfinished work', () => {
  const key = `cell:${CELLS.debug}`;
  const { marks } = handIn({ [key]: { ...debugging('0')[key], trials: {} } });
  expect(marks.get(CELLS.debug).kind).toBe('unfinished');
});

it('records a solution that was opened first, and not one opened afterwards', () => {
  const code = (solutionOpened) => ({ [`cell:${CELLS.runtime}`]: { source: 'x', solutionOpened } });
  const peeked = debugging('0');
  peeked[`cell:${CELLS.debug}`].trials['school-trip'].answerOpenedFirst = true;
  expect(words({ ...peeked, ...code('before-pass') }, code('after-pass'))).toEqual([
    'Opened the solution before any pass in 5.1 and W.2.',
    '',
  ]);
  expect(remarks({ [`cell:${CELLS.runtime}`]: { solutionOpened: 'before-pass' } })).toEqual([
    [{ text: 'Opened the solution, and wrote no code, in W.2.' }],
  ]);
});

it('accuses nobody whose rounds were dealt before they had a name', () => {
  const early = round('Ann', CELLS.judge);
  early[`cell:${CELLS.judge}`].round.seed = 5;
  // The first release drew from every seed, a student's among them.
  const old = {
    [`cell:${CELLS.judge}`]: { round: { seed: seedFor('Bob', CELLS.judge), judged: ['accept'] } },
  };
  const files = [named('Ann', early), named('Cy', old), released.entries];
  expect(flags(...files).flat()).toEqual(['Earlier rules']);
  expect(words(...files)[0]).toBe('The work in 3.1 was dealt before a name was given.');
});

it('counts each student once for what they missed', () => {
  const group = [
    {
      ...round('A', CELLS.payment, false),
      ...round('A', CELLS.judge, false),
      ...answers((right, wrong) => [wrong, right]),
    },
    { ...round('B', CELLS.payment, false), ...answers((right, wrong) => [right, wrong]) },
    round('C', CELLS.judge, true),
    {},
  ].map((each) => handIn(each));
  const [worst, ...rest] = missedIdeas(group);
  expect(worst).toMatchObject({ what: 'A call with effects', missed: 2, of: 3 });
  expect(rest).toContainEqual(expect.objectContaining({ what: 'A fact that was too old', missed: 1 }));
  expect(rest.map(({ what }) => what)).not.toContain('A sound result');
  expect(new Set(missedQuestions(group, outline).map(({ missed, of }) => `${missed} of ${of}`))).toEqual(
    new Set(['1 of 2']),
  );
});
