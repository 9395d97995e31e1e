import { describe, expect, it } from 'vitest';
import { regrade } from '../../components/controls/code/exercise.ts';
import { createHost } from '../../components/host/host.ts';
import { exercise as cellExercise } from '../../components/widgets/code-cell/exercise.ts';
import { work as cellWork } from '../../components/widgets/code-cell/work.ts';
import { exercise as controllerExercise } from '../../components/widgets/write-controller/exercise.ts';
import { work as controllerWork } from '../../components/widgets/write-controller/work.ts';
import { exercise as runtimeExercise } from '../../components/widgets/write-runtime/exercise.ts';
import { work as runtimeWork } from '../../components/widgets/write-runtime/work.ts';
import { solution as nextMove } from '../../content/code-cells/next-move/solution.ts';
import { solution as controller } from '../../content/controller/solution.ts';
import { solution as runtime } from '../../content/runtime/solution.ts';
import { grader } from '../support/engines.ts';

const engines = { grader, signal: new AbortController().signal };
const cellWith = (options = {}) => ({ host: createHost(), id: 'cell', options });

describe.each([
  ['write-controller', controllerWork, controllerExercise, controller, {}],
  ['write-runtime', runtimeWork, runtimeExercise, runtime, {}],
  ['code-cell', cellWork, cellExercise, nextMove, { preset: 'next-move' }],
])('%s', (_name, definition, exercise, solution, options) => {
  const cell = cellWith(options);
  const graded = async (saved) => (await regrade(exercise, saved, cell, engines)).work;

  it('is graded again from its code alone, and the better language counts', async () => {
    const work = await graded({
      source: exercise.starter(cell).javascript,
      python: { source: solution.python },
    });
    const saved = definition.schema.parse(JSON.parse(JSON.stringify(work)));
    expect(definition.assess(saved, cell)).toEqual({ done: true, score: 1, summary: expect.any(String) });
    expect(definition.assess({ ...saved, python: undefined }, cell).score).toBeLessThan(0.5);
    expect(definition.assess(definition.distrust(saved), cell)).toMatchObject({ done: false, score: 0 });
  });

  it('does not give a run’s score to code edited since', async () => {
    const work = await graded({ source: solution.javascript });
    const edited = { ...work, source: 'const nothing = 0;' };
    expect(definition.assess(edited, cell)).toMatchObject({
      ungraded: true,
      summary: expect.stringMatching(/^An old receipt: the code has been edited/),
    });
    expect(definition.assess(await graded(edited), cell).score).toBe(0);
  });

  it('has no score for code that was cut short', async () => {
    const claimed = {
      ...(await graded({ source: solution.javascript })),
      source: 'for (;;) console.log(1);',
    };
    const { work, halts } = await regrade(exercise, claimed, cell, engines);
    expect([definition.assess(work, cell), halts.javascript.cause]).toEqual([undefined, 'output']);
  });
});

it('marks a cell stale once an earlier one changes, in that language alone', async () => {
  const cell = cellWith({ preset: 'next-move' });
  const { work } = await regrade(cellExercise, { source: nextMove.javascript }, cell, engines);
  cell.host.write('cell:one-complete-call/code', { python: { source: 'pass' } });
  expect(cellWork.assess(work, cell).ungraded).toBeUndefined();
  cell.host.write('cell:one-complete-call/code', { source: 'const isRight = () => true;' });
  expect(cellWork.assess(work, cell)).toMatchObject({
    ungraded: true,
    summary: expect.stringContaining('isRight has changed'),
  });
  const again = await regrade(cellExercise, work, cell, engines);
  expect(cellWork.assess(again.work, cell).score).toBeLessThan(1);
});
