import { expect, it } from 'vitest';
import { createHost } from '../../components/host/host.ts';
import { readWork, saveWork } from '../../components/host/saved-work.ts';
import { resetLesson } from '../../src/site/notebook/reset.ts';
import { createStore } from '../../src/site/notebook/store.ts';
import { openedSolutionFirst } from '../../src/site/work/rerun/code-work.ts';
import { review } from '../../src/site/work/review.ts';
import { workIn } from '../../src/site/work/work-file.ts';
import { definitions, outline } from '../site/gradebook/course.ts';
import { CELLS, debugging } from '../site/gradebook/students.ts';
import { diskWith } from '../support/disk.ts';

function notebook(id, widget) {
  const disk = diskWith();
  const store = createStore(() => disk, expect.fail);
  const [cell, definition] = [{ id, options: {}, host: createHost(store) }, definitions.get(widget)];
  const read = () => readWork(cell, definition);
  return { store, read, save: (change) => saveWork(cell, definition, { ...read(), ...change }) };
}
const isFlagged = (store) =>
  review(workIn(store), outline, definitions)
    .parts.flatMap(({ cells }) => cells)
    .some(openedSolutionFirst);

it.each([
  ['before-pass', true],
  ['after-pass', false],
])('a solution opened %s is still that after its lesson is reset', (solutionOpened, flag) => {
  const { store, read, save } = notebook(CELLS.controller, 'write-controller');
  // As format 1 left it, with no note beside it.
  store.write(`cell:${CELLS.controller}`, { source: 'old', solutionOpened });
  resetLesson(store, 'workshop', '');
  expect(read()).toEqual({ solutionOpened });
  save({ source: 'new' });
  expect(isFlagged(store)).toBe(flag);
});

it('an undo to before the solution was opened does not unsee it', () => {
  const { store, save } = notebook(CELLS.controller, 'write-controller');
  save({ source: 'mine' });
  const before = store.read(`cell:${CELLS.controller}`);
  save({ solutionOpened: 'before-pass' });
  store.write(`cell:${CELLS.controller}`, before);
  expect(isFlagged(store)).toBe(true);
});

it.each([
  ['before the fix', {}, false],
  ['after the fix', debugging('0')[`cell:${CELLS.debug}`].trials, undefined],
])('the worked answer, opened %s', (_when, trials, answerIsOpen) => {
  const { store, read, save } = notebook(CELLS.debug, 'debug-loop');
  save({ trials, answerIsOpen: true });
  resetLesson(store, 'debugging-loop', '');
  expect(read().answerIsOpen).toBe(answerIsOpen);
});
