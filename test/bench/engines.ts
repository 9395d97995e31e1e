import { solution as nextMove } from '../../content/code-cells/next-move/solution.ts';
import { solution } from '../../content/controller/solution.ts';
import { LANGUAGE_NAMES } from '../../src/core/exercises/language.ts';
import { readCases } from '../../src/integration/content/debugging-cases.ts';
import { serve } from '../support/serve.ts';

const REPEATS = 7;
const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs in the page: presses each button as soon as it is there, and times them up to the painted outcome. */
async function timePresses([widget, names]) {
  const root = document.querySelector(`[data-widget="${widget}"]`);
  const find = (name) =>
    [...root.querySelectorAll('button')].find((each) => each.textContent.trim() === name);
  const until = (isSo) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => isSo() && resolve(observer.disconnect()));
      if (isSo()) resolve();
      else observer.observe(root, { subtree: true, childList: true });
    });
  const started = performance.now();
  for (const name of names) {
    await until(() => find(name));
    find(name).click();
  }
  await until(() => find('Stop the run'));
  await until(() => !find('Stop the run'));
  await new Promise(requestAnimationFrame);
  return performance.now() - started;
}

async function timeUntil(page, widget, names, outcome) {
  const time = await page.evaluate(timePresses, [widget, names]);
  await page.locator(`[data-widget="${widget}"]`).getByText(outcome).first().waitFor({ timeout: 1000 });
  return time;
}

async function openLive(browser, address) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(address);
  await page.waitForFunction(() => !document.querySelector('[data-waits]:not([data-live])'));
  return page;
}

/** Pyodide as it is published, in a plain worker, running the same tests. */
async function timeBarePyodide(browser, url) {
  const page = await browser.newPage();
  await page.goto(`${url}package.json`);
  const time = await page.evaluate(
    ([base, files]) => {
      const script = `import { loadPyodide } from '${base}pyodide.mjs';
        const python = await loadPyodide({ stderr() {} });
        for (const [path, text] of Object.entries(${JSON.stringify(files)})) python.FS.writeFile(path, text);
        postMessage(python.runPython('import unittest; unittest.main("test_trip", exit=False).result.testsRun'));`;
      const started = performance.now();
      const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })), {
        type: 'module',
      });
      return new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => (data === 4 ? resolve(performance.now() - started) : reject(data));
        worker.onerror = ({ message }) => reject(message);
      });
    },
    [url, readCases()['school-trip']],
  );
  await page.close();
  return time;
}

async function timePython(browser, url) {
  const server = await serve({ folder: 'node_modules/pyodide' });
  const times = { bare: [], first: [], later: [] };
  for (let round = 0; round < REPEATS; round++) {
    times.bare.push(await timeBarePyodide(browser, server.url));
    const page = await openLive(browser, `${url}lessons/debugging-loop/`);
    const run = (...names) => timeUntil(page, 'debug-loop', names, '1 of the 4 tests fails');
    times.first.push(await run('Start debugging', 'Run tests'));
    for (let again = 0; again < REPEATS; again++) times.later.push(await run('Run tests'));
    await page.close();
  }
  await server.stop();
  return { bare: median(times.bare), first: median(times.first), later: median(times.later) };
}

async function timeFirstScoring(browser, url) {
  const page = await openLive(browser, `${url}workshop/`);
  const time = await timeUntil(page, 'write-controller', ['Run'], '8 of 30 passed');
  await page.close();
  return time;
}

async function timeJavaScript(browser, url) {
  const first = [];
  for (let round = 0; round < REPEATS; round++) first.push(await timeFirstScoring(browser, url));
  const page = await openLive(browser, `${url}workshop/`);
  const run = async (source, outcome) => {
    await page.locator('[data-widget="write-controller"] .cm-content').fill(source);
    return timeUntil(page, 'write-controller', ['Run'], outcome);
  };
  await timeUntil(page, 'write-controller', ['Run'], '8 of 30 passed');
  const later = [];
  for (let round = 0; round < REPEATS; round++)
    later.push(await run(`${solution.javascript}// ${round}`, '30 of 30 passed'));
  const runaway = await run('function nextMove() { [].includes.call({ length: 2 ** 50 }, 1); }', 'Timed out');
  await page.close();
  return { first: median(first), later: median(later), runaway };
}

/** Lesson 4's cell is the slowest: it plays 24 trials, and loads two earlier cells for every move. */
async function timeCodeCell(browser, url, language) {
  const page = await openLive(browser, `${url}lessons/failure-driven-recovery/`);
  await page.locator('#cell-code > summary').click();
  const cell = page.locator('[data-widget="code-cell"]');
  await cell.getByRole('button', { name: LANGUAGE_NAMES[language] }).click();
  await timeUntil(page, 'code-cell', ['Run'], 'cases passed');
  const times = [];
  for (let round = 1; round <= REPEATS; round++) {
    await cell.locator('.cm-content').fill(nextMove[language] + '\n'.repeat(round));
    times.push(await timeUntil(page, 'code-cell', ['Run'], '24 of 24 cases passed'));
  }
  await page.close();
  return median(times);
}

export default async ({ browser, url }) => {
  const python = await timePython(browser, url);
  const javascript = await timeJavaScript(browser, url);
  const under = (measure, time, limit) => ({
    measure,
    value: Math.round(time),
    unit: 'ms',
    target: `under ${limit} ms`,
    met: time < limit,
  });
  const ratio = python.first / python.bare;
  return [
    {
      measure: `First Python test run (${Math.round(python.first)} ms) over bare Pyodide’s (${Math.round(python.bare)} ms)`,
      value: Number(ratio.toFixed(2)),
      unit: '×',
      target: 'at most 1.25',
      met: ratio <= 1.25,
    },
    under('Later Python test run', python.later, 200),
    under('Scoring the starter, with QuickJS’s download and start', javascript.first, 300),
    under('Scoring the reference controller', javascript.later, 300),
    under('A warm run of a code cell, in JavaScript', await timeCodeCell(browser, url, 'javascript'), 200),
    under('A warm run of a code cell, in Python', await timeCodeCell(browser, url, 'python'), 200),
    under('Ending code that cannot be interrupted', javascript.runaway, 5000),
  ];
};
