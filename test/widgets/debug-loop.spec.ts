import { createServer } from 'node:http';
import { work } from '../../components/widgets/debug-loop/work.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  press,
  tabTo,
  test,
  widget,
} from '../support/browser.ts';
import {
  changeSavedWork,
  history,
  LESSON,
  observation,
  PYTHON,
  savedReport,
  send,
  watchEngines,
  writeCode,
} from '../support/code.ts';
import { playDebugLoop } from '../support/main-path/debug-loop.ts';
import { click } from '../support/pages.ts';

const CELL = 'debugging-loop/debug';
const buses = (line) => `SEATS = 16\ndef buses_needed(passengers):\n    ${line}\n`;

test('the worked answer is hidden until asked for, and needs no Python', async ({ watch: page, site }) => {
  const asked = watchEngines(page);
  await open(page, site + LESSON);
  const cell = widget(page, 'debug-loop');
  const answer = cell.getByRole('region', { name: 'The worked answer' });
  await page.getByText('Technical', { exact: true }).first().click();
  await press(cell, 'Compare');
  await expect(cell).toContainText('Answer all three questions first');
  expect(await page.content()).not.toMatch(/Reproduce the failure|SEATS/);

  await press(cell, 'Show it anyway');
  await expect(answer).toContainText('AssertionError: 3 != 4');
  await press(cell, 'Hide the worked answer');
  expect(await savedReport(page, CELL)).toBeUndefined();

  await press(cell, 'Write the plan');
  const plan = ['Run <b>all</b> the tests', 'A traceback', 'Mend the import'];
  for (const [index, text] of plan.entries()) {
    await tabTo(cell.getByRole('textbox').nth(index));
    await page.keyboard.insertText(text);
  }
  await page.keyboard.press('Shift+Enter');
  await press(cell, 'Compare');
  await press(cell, 'Show the worked answer');
  await expect(cell.getByRole('definition')).toHaveText(plan);
  await press(cell, /^Step 5/);
  await expect(answer).toContainText('+    return (passengers + SEATS - 1) // SEATS');
  await press(cell, 'Next step');
  await expect(answer).toContainText('Ran 1 test');
  await answer.getByText('When it goes otherwise').click();
  await answer.getByText('A new failure elsewhere').click();
  await expect(answer.getByText('FAIL: test_no_empty_bus_is_booked')).toBeVisible();
  expect(await savedReport(page, CELL)).toMatchObject({ done: true, score: 0 });
  await expectNoSidewaysScroll(page);

  await open(page, site + LESSON);
  await expect(answer).toBeVisible();
  await press(cell, 'Plan');
  await expect(cell.getByLabel('What is your first action?')).toHaveValue(plan[0]);
  expect(asked).toEqual([]);
});

test('a reader who does not code passes, in the trial that the full tools show', async ({
  watch: page,
  site,
}) => {
  await open(page, site + LESSON);
  const cell = widget(page, 'debug-loop');
  await cell.getByLabel('If it goes otherwise, what then?').fill('Ask a friend');
  await press(cell, 'Read first');
  await playDebugLoop(cell);
  await expect(cell.getByRole('definition')).toHaveText([
    /^Run the tests/,
    /^Which test fails/,
    'Ask a friend',
  ]);
  await expect(cell.getByRole('region', { name: 'The worked answer' })).toContainText('books 3 buses');
  expect(await savedReport(page, CELL)).toMatchObject({ done: true, score: 1 });

  await click(cell, 'Run', 'Play it again', 'Change something', /^Make the test expect 3/);
  await expect(observation(cell)).toContainText('The runtime said no');
  await click(cell, 'Try a group');
  await cell.getByLabel('People').selectOption('17');
  await click(cell, 'Ask the program');
  await expect(observation(cell)).toContainText('That leaves 1 person with no seat.', PYTHON);
  await cell.getByText('The exact output').click();
  await expect(observation(cell)).toContainText('buses_needed(17)');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await click(cell, 'Write the code myself');
  await expect(history(cell)).toHaveCount(2);
});

test('with solutions hidden, no patch is offered', async ({ page, site }) => {
  await page.goto(`${site}embed/debug-loop/?solutions=hidden`);
  await click(page, 'Start debugging', 'Edit');
  await expect(page.getByRole('button', { name: /Change something|Give me choices/ })).toHaveCount(0);
});

test('without JavaScript, a link leads to the worked answer', async ({ browser, subPathSite }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(subPathSite + LESSON);
  await page.getByRole('link', { name: 'read the worked answer' }).click();
  await expect(page).toHaveURL(`${subPathSite + LESSON}answer/`);
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(9);
  await expect(page.getByText('AssertionError: 3 != 4')).toBeVisible();
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
  await page.close();
});

test('debugging by keyboard: wrongly, rightly, and from an imported trial', async ({
  watch: page,
  subPathSite,
}) => {
  await open(page, subPathSite + LESSON);
  const cell = widget(page, 'debug-loop');
  const edit = async (text) => {
    await press(cell, 'Edit');
    await writeCode(cell, text);
    return send(cell, 'Save the edit');
  };
  const runTests = async () => {
    await press(cell, 'Test');
    return send(cell, 'Run tests');
  };
  const stop = async () => {
    await press(cell, 'Stop');
    await press(cell, 'Stop: complete');
    return cell.locator('[data-outcome]');
  };
  const fix = buses('return len(range(0, passengers, SEATS))');

  await press(cell, 'Start debugging');
  await press(cell, 'Write the code myself');
  await expect(await runTests()).toContainText('AssertionError: 3 != 4');
  await expect(await edit(buses('return 1 +* 2'))).toContainText('-    return passengers // SEATS');
  await expect(await runTests()).toContainText(/buses.py", line 3.*SyntaxError/s);
  await edit(fix);
  await expect(await runTests()).toContainText('4 passed');
  await edit(`${fix}# tidied\n`);
  await expect(history(cell).nth(4)).not.toContainText('old receipt');
  await history(cell).nth(4).locator('summary').press('Enter');
  await expect(history(cell).nth(4)).toContainText('old receipt: revision 3');

  await tabTo(cell.getByRole('combobox', { name: 'File' }));
  await page.keyboard.press('ArrowDown');
  await writeCode(cell, '# no tests');
  await page.keyboard.press('Shift+Enter');
  await expect(observation(cell)).toHaveAttribute('data-observation', 'denied');
  await expect(cell.locator('.cm-content')).toHaveText('# no tests');
  await history(cell).nth(4).locator('summary').click();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await expect(await stop()).toContainText('Attempt 5 is an old receipt');
  expect(await savedReport(page, CELL)).toMatchObject({ done: true, score: 0 });

  await press(cell, 'Play it again');
  await click(cell, 'Bring my work back');
  await expect(cell.locator('[data-outcome]')).toContainText('Attempt 5 is an old receipt');
  await press(cell, 'Play it again');
  await edit(buses('return passengers // 12'));
  await expect(await runTests()).toContainText('4 passed');
  await expect(await stop()).toContainText(/Not passed.*plan_trip\(pupils=14, teachers=3\).*Right2Yours1/);

  await press(cell, 'Play it again');
  await press(cell, 'Edit');
  await writeCode(cell, fix);
  await cell.getByRole('button', { name: 'Save the edit' }).dblclick();
  await press(cell, 'Save the edit');
  await expect(history(cell)).toHaveCount(1);
  await runTests();
  await expect(await stop()).toHaveAttribute('data-outcome', 'pass');
  expect(await savedReport(page, CELL)).toMatchObject({ score: 1, summary: 'The school trip: passed.' });

  // Reset takes only what is on screen.
  await click(cell, /The greenhouse/, 'Start debugging', 'Reset', 'Plan', 'Reset', 'Run', /The school trip/);
  await expect(cell.locator('[data-outcome]')).toHaveAttribute('data-outcome', 'pass');

  const asked = watchEngines(page);
  await open(page, subPathSite + LESSON);
  await expect(cell.locator('[data-outcome]')).toHaveAttribute('data-outcome', 'pass');

  // The same green replies, handed in with an edit that cannot have earned them.
  await changeSavedWork(page, CELL, (saved) =>
    work.distrust(JSON.parse(JSON.stringify(saved).replace('len(range(0, passengers, SEATS))', '0'))),
  );
  await open(page, subPathSite + LESSON);
  await expect(observation(cell)).toContainText('4 passed');
  await expect(cell.locator('[data-outcome]')).toHaveCount(0);
  expect(await savedReport(page, CELL)).toMatchObject({ done: false, score: 0 });
  expect(new Set(asked)).toEqual(new Set(['debugger.js']));
  await press(cell, 'Run it again');
  await expect(cell.locator('[data-outcome]')).toHaveAttribute('data-outcome', 'fail', PYTHON);
});

test('Python survives a failed download and every runaway, and reaches nothing', async ({ page, site }) => {
  await open(page, site + LESSON);
  const cell = widget(page, 'debug-loop');
  const download = Promise.withResolvers();
  await page.route('**/*.wasm.bin', (route) => download.promise.then(() => route.abort()), { times: 1 });
  await click(cell, 'Start debugging', 'Write the code myself');
  await expect(cell.getByText(/Loading Python: 2\.\d of 6\.\d MB/)).toBeVisible();
  await click(cell, 'Run tests', 'Stop the run');
  await expect(cell.getByRole('status')).toContainText('no attempt was spent');
  download.resolve();
  await expect(cell.getByRole('alert')).toContainText('The download failed');
  await click(cell, 'Try again', 'Evaluate');

  const expression = cell.getByRole('textbox', { name: 'Python expression' });
  const evaluate = async (code) => {
    await expression.fill(code);
    return send(cell, 'Evaluate it');
  };
  await expression.fill(' ');
  const [before] = /\d+ attempts left/.exec(await cell.innerText());
  await expression.press('Shift+Enter');
  await expect(cell.getByRole('status')).toContainText('The field is empty, so no attempt was spent.');
  await expect(cell).toContainText(before);
  await expect(await evaluate('while True: print("again")')).toContainText(/Too much output.*again/s);
  await expect(
    await evaluate('import functools; f = functools.cache(lambda n: f(n + 1)); f(0)'),
  ).toContainText('RecursionError');
  await expect(await evaluate('while True: pass')).toContainText(/Timed out.*line 1/s);

  let connections = 0;
  const listener = createServer((_request, response) => response.end()).on('connection', () => connections++);
  await new Promise((resolve) => listener.listen(0, '127.0.0.1', resolve));
  const { port } = listener.address();
  await expect(
    await evaluate(`import socket; s = socket.create_connection(("127.0.0.1", ${port})); s.send(b"x")`),
  ).toContainText('Error');
  // Python is given no JavaScript. Even with all of its worker's, it would get nowhere.
  const reached = await page.workers()[0].evaluate(async (url) => {
    const tries = {
      fetch: () => WorkerGlobalScope.prototype.fetch.call(self, url, { mode: 'no-cors' }),
      import: () => import(url),
      indexedDB: () => indexedDB.open('any'),
      caches: () => caches.keys(),
      arithmetic: () => 1 + 1,
    };
    const outcomes = await Promise.allSettled(Object.values(tries).map(async (each) => each()));
    return Object.keys(tries).filter((_, index) => outcomes[index].status === 'fulfilled');
  }, `http://127.0.0.1:${port}/`);
  listener.close();
  expect({ reached, connections }).toEqual({ reached: ['arithmetic'], connections: 0 });

  await expression.fill('import time; time.sleep(600)');
  await click(cell, 'Evaluate it');
  await expression.fill('typed meanwhile');
  await click(cell, 'Stop the run');
  await expect(observation(cell)).toContainText('You stopped this run');
  await expect(expression).toHaveValue('typed meanwhile');

  await expect(await evaluate('a = []; [a.append([0] * 9999) for _ in iter(int, 1)]')).toContainText(
    'Too much memory',
  );
  await expect(await evaluate('plan_trip(46, 4)')).toContainText("{'buses': 3, 'cost': 360}");
  await expect.poll(() => page.workers().length).toBe(1);
});
