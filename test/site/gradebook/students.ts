// Hand-ins made without a browser. Each student has rounds, answers, a plan and code of their own.
import { codeCells } from '../../../content/code-cells/index.ts';
import { solution as controller } from '../../../content/controller/solution.ts';
import { solution as runtime } from '../../../content/runtime/solution.ts';
import { randomFrom } from '../../../src/core/rounds/seed.ts';
import { seedFor } from '../../../src/core/rounds/student-seed.ts';
import { readCases } from '../../../src/integration/content/debugging-cases.ts';
import { fingerprint } from '../../../src/site/course/question.ts';
import { readLessons } from '../../support/lessons.ts';
import { plays } from '../../widgets/plays.ts';

export const CELLS = {
  judge: 'checking-beyond-format/judge',
  weather: 'checking-beyond-format/weather',
  payment: 'failure-driven-recovery/payment',
  mystery: 'failure-driven-recovery/mystery',
  debug: 'debugging-loop/debug',
  controller: 'workshop/write-controller',
  runtime: 'workshop/write-runtime',
};

const graded = Object.fromEntries(
  await Promise.all(
    Object.keys(plays).map(async (name) => [
      name,
      (await import(`../../../components/widgets/${name}/work.ts`)).work,
    ]),
  ),
);
const lessons = readLessons();
const buses = readCases()['school-trip']['buses.py'];
const solutions = [
  ...(await Promise.all(
    Object.values(codeCells).map(async ({ id, solution }) => [id, (await solution()).solution]),
  )),
  [CELLS.controller, controller],
  [CELLS.runtime, runtime],
];

export const fileOf = (entries) =>
  JSON.stringify({ format: 'tools-and-evidence-work', version: 2, entries }, null, 2);

/** A round that was dealt for `name`, played with the skill or in the first of its lazy ways. */
export function round(name, id, isSkilled) {
  const [slug, key] = id.split('/');
  const { widget, preset, scenario } = lessons.find((lesson) => lesson.slug === slug).cells[key];
  const { skilled, lazy } = plays[widget]({ preset, seed: seedFor(name, id) });
  const { work } = isSkilled ? skilled : Object.values(lazy)[0];
  return { [`cell:${id}`]: { ...work, kept: { rules: graded[widget].rules({ preset, scenario }) } } };
}

/** `choose` gives the first try and the latest, from the right option and a wrong one. */
export function answers(choose) {
  return Object.fromEntries(
    lessons.flatMap(({ slug, questions }) =>
      Object.entries(questions).map(([key, question]) => {
        const right = question.options.findIndex(({ correct }) => correct);
        const [first, choice] = choose(right, right === 0 ? 1 : 0);
        return [
          `answer:${slug}/${key}`,
          { question: fingerprint(`${slug}/${key}`, question), choice, first },
        ];
      }),
    ),
  );
}

/** It claims that the tests passed, whatever `expression` does. */
export function debugging(expression, action = 'Run the tests') {
  const content = buses.replace('passengers // SEATS', expression);
  const request = {};
  const value = { tests: [{ name: 'test_all', status: 'pass' }], output: 'OK', printed: '' };
  const calls = [
    { text: JSON.stringify({ tool: 'edit_file', arguments: { path: 'buses.py', content } }) },
    {
      text: JSON.stringify({ tool: 'run_tests', arguments: request }),
      reply: { kind: 'response', response: { value, request, revision: 2 } },
    },
  ];
  const plan = { action, evidence: 'A traceback', recovery: 'Read it' };
  const trials = { 'school-trip': { calls, stop: 'complete', passed: true } };
  return {
    [`cell:${CELLS.debug}`]: { plan, trials, drafts: {}, kept: { rules: graded['debug-loop'].rules() } },
  };
}

/** Somebody who has done every exercise in code, rightly. Every other one writes Python.
 * They play no scenario, whose rules need a bundler: the benchmark runs in Node alone. */
export function student(number, name = `Student ${number}`) {
  const { between } = randomFrom(number);
  const code = ({ javascript, python }) =>
    number % 2 ? { python: { source: `${python}# ${name}\n` } } : { source: `${javascript}// ${name}\n` };
  return Object.assign(
    { student: { name } },
    answers((right, wrong) => [between(0, 3) ? right : wrong, right]),
    ...[CELLS.judge, CELLS.payment, CELLS.mystery].map((id) => round(name, id, between(0, 2) > 0)),
    debugging(`-(-passengers // SEATS)  # ${name}`, `Run the tests, says ${name}`),
    Object.fromEntries(solutions.map(([id, solution]) => [`cell:${id}`, code(solution)])),
  );
}
