// The code here is the tests' own, so it may run under Node. A student's only ever runs in the browser.

import { expect, it } from 'vitest';
import { solution } from '../../../content/runtime/solution.ts';
import { STALLED } from '../../../src/engines/halt.ts';
import { awaitingRerun } from '../../../src/site/gradebook/export/columns.ts';
import { rerunAll } from '../../../src/site/work/rerun/rerun.ts';
import { rerunDebugging, rerunExercise } from '../../../src/site/work/rerun/rerun-cell.ts';
import { grader, runJob } from '../../support/engines.ts';
import firstRounds from '../../widgets/fixtures/first-rounds.json' with { type: 'json' };
import { definitions, handIn } from './course.ts';
import { CELLS, debugging } from './students.ts';

const taskIn = (entries) => awaitingRerun([handIn(entries)])[0];
const rerun = (id, work, engines = { grader }) =>
  rerunExercise(taskIn({ [`cell:${id}`]: work }), definitions, engines);

it('runs the code, and believes nothing that the file says of it', async () => {
  const honest = await rerun(CELLS.runtime, { source: solution.javascript });
  expect(honest).toMatchObject({ kind: 'scored', score: 1 });
  const { run: earned } = firstRounds[`cell:${CELLS.controller}`];
  expect(await rerun(CELLS.controller, { source: 'const nextMove = () => 0;', run: earned })).toMatchObject({
    score: 0,
  });
});

it('scores an endless loop as 0, and a run that the clock ended not at all', async () => {
  const endless = { source: 'function handle() { for (;;); }' };
  expect(await rerun(CELLS.runtime, endless)).toMatchObject({ kind: 'scored', score: 0 });
  const stalling = {
    grader: { grade: (language, job) => (language === 'python' ? STALLED : runJob(language, job)) },
  };
  const beside = (source) => rerun(CELLS.runtime, { source, python: { source: 'pass' } }, stalling);
  expect(await beside('const handle = () => 0;')).toMatchObject({ kind: 'not rerun' });
  expect(await beside(solution.javascript)).toMatchObject({ score: 1 });
  expect(await rerunDebugging(taskIn(debugging('0')), { grade: () => undefined })).toMatchObject({
    kind: 'not rerun',
  });
});

it('leaves every cell as it was when the engines cannot be had, and says why', async () => {
  const said = [];
  await rerunAll([taskIn(debugging('0'))], {
    asset: () => Promise.reject(new Error('No connection.')),
    signal: new AbortController().signal,
    onMark: () => said.push('a mark'),
    onProblem: (problem) => said.push(problem),
  });
  expect(said).toEqual(['No connection.']);
});
