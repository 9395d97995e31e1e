import { work } from '../../components/widgets/write-controller/work.ts';
import { solution } from '../../content/controller/solution.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  press,
  test,
  widget,
} from '../support/browser.ts';
import { changeSavedWork, savedReport, watchEngines, writeCode } from '../support/code.ts';
import { click } from '../support/pages.ts';

const CELL = 'workshop/write-controller';
const controller = (body) => `function nextMove(task, history) {\n${body}\n}`;

test('writing a controller by keyboard, from the starter to a clean scoreboard', async ({
  watch: page,
  subPathSite,
}) => {
  const asked = watchEngines(page);
  await open(page, `${subPathSite}workshop/`);
  const cell = widget(page, 'write-controller');
  const board = cell.getByRole('region', { name: 'Scoreboard' });
  expect(asked).toEqual([]);
  await expect(cell).not.toContainText('payOnce');

  await press(cell, 'Run');
  await expect(board).toContainText('8 of 30 passed');
  await expect(board.getByRole('listitem').filter({ hasText: 'a call with effects' })).toContainText(
    /2 trials.*See lesson 4/,
  );
  await press(cell, /^Went through, no key/);
  const trial = cell.getByRole('region', { name: 'History of Went through, no key' });
  await expect(trial).toContainText('2 charges for one bill');
  await expect(trial.locator('[data-observation]')).toHaveAttribute('data-observation', 'timeout');
  await press(cell, 'Attempt 2');
  await expect(trial).toContainText('{"stop":"complete"}');

  await writeCode(cell, controller('console.log("<b>seen</b>");\nreturn task.no.such;'));
  await expect(board).toContainText('An old receipt');
  await page.keyboard.press('Shift+Enter');
  await expect(cell.locator('[data-fault]')).toContainText('Line 3: TypeError');
  await expect(cell.locator('.cm-fault')).toHaveText('return task.no.such;');
  await expect(trial).toContainText('<b>seen</b>');
  await press(cell, 'Hint');
  await press(cell, 'Reference solution');
  await expect(cell).toContainText('payOnce');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await writeCode(cell, solution.javascript);
  await press(cell, 'Run');
  await expect(board).toContainText('30 of 30 passed');
  expect(await savedReport(page, CELL)).toMatchObject({ done: true, score: 1 });

  await changeSavedWork(page, CELL, (saved) => work.distrust({ ...saved, source: controller('return ];') }));
  asked.length = 0;
  await open(page, `${subPathSite}workshop/`);
  await expect(board).toContainText('Ungraded');
  await click(cell, /^Outage/);
  await expect(board).toContainText('did not answer in time');
  expect(await savedReport(page, CELL)).toMatchObject({ done: false, score: 0 });
  expect(asked).toEqual([]);
  await press(cell, 'Run');
  await expect(cell).toContainText(/Line 2: SyntaxError.*0 of 30 passed/);
});

test('JavaScript survives a failed download and every runaway, and reaches nothing', async ({
  page,
  site,
}) => {
  await open(page, `${site}workshop/`);
  const cell = widget(page, 'write-controller');
  await page.route('**/quickjs.wasm', (route) => route.abort(), { times: 1 });
  await click(cell, 'Run');
  await expect(cell.getByRole('alert')).toContainText('The download failed');
  await click(cell, 'Run');
  await expect(cell).toContainText('8 of 30 passed');

  const run = async (body) => {
    await writeCode(cell, controller(body));
    await click(cell, 'Run');
  };
  for (const [body, cause] of [
    ['for (;;) try { for (;;); } catch {}', 'Timed out'],
    ['for (;;) console.log("again");', 'Too much output'],
    ['return [nextMove(task, history)];', 'Line 2: Runaway recursion'],
    ['for (const all = []; ; ) all.push(Array(9999).fill(0));', 'Too much memory'],
    [
      'throw [typeof fetch, typeof localStorage, typeof indexedDB, typeof self];',
      'undefined,undefined,undefined,undefined',
    ],
  ]) {
    await run(body);
    await expect(cell.locator('[data-fault]')).toContainText(cause);
    await expect(cell.locator('.cm-content')).toContainText(body);
  }

  // One native call, which QuickJS cannot interrupt: only ending its worker helps.
  await run('Array.prototype.includes.call({ length: 2 ** 50 }, 1);');
  await click(cell, 'Stop the run');
  await expect(cell.getByRole('alert')).toContainText('You stopped this run');
  await click(cell, 'Run');
  await expect(cell.getByRole('alert')).toContainText('Timed out');

  expect(await savedReport(page, CELL)).toMatchObject({ ungraded: true });

  await click(cell, 'Reset', 'Run');
  await expect(cell).toContainText('8 of 30 passed');
});
