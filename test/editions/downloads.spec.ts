// What is and is not inside the files that get passed on.
import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { patches } from '../../content/debugging/patches.ts';
import { steps } from '../../content/debugging/worked-answer.ts';
import { expect, test } from '../support/browser.ts';

/** `next-move` calls these. */
const STANDS_IN = /is-right|is-about/;

const read = (path) => readFileSync(path, 'utf8');
const unzip = (name) => unzipSync(readFileSync(`dist/download/scorm/${name}.zip`));

test('no page without solutions holds one, but for those that a code cell runs on', async () => {
  const whole = strFromU8(unzip('course')['index.html']);
  // A starter or a hint may share a line with its solution.
  const starters = globSync('content/{*/index,code-cells/*/*}.ts')
    .filter((path) => !path.endsWith('solution.ts'))
    .map(read)
    .join();
  const pages = globSync('dist/download/without-solutions/*.html');
  expect(pages.length).toBeGreaterThan(8);
  const secrets = [
    { path: 'the worked answer', lines: steps.map(({ title }) => title).filter(({ length }) => length > 20) },
    {
      path: 'the patches',
      lines: patches.flatMap(({ why, replace }) => [why, ...(replace.includes('- 1') ? [replace] : [])]),
    },
  ];
  const solutions = globSync('content/**/solution.ts');
  for (const path of solutions) {
    const shared = starters + solutions.filter((other) => other !== path && STANDS_IN.test(other)).map(read);
    const { solution } = await import(resolve(path));
    const lines = `${solution.javascript}\n${solution.python}`.split('\n').map((line) => line.trim());
    const isTelling = (line) => line.length > 30 && whole.includes(line) && !shared.includes(line);
    secrets.push({ path, lines: lines.filter(isTelling) });
  }
  for (const { path, lines } of secrets) {
    expect(lines.length, path).toBeGreaterThan(0);
    const holders = pages.filter((page) => lines.some((line) => read(page).includes(line)));
    expect(holders, path).toEqual(
      STANDS_IN.test(path) ? pages.filter((page) => page.includes('next-move')) : [],
    );
  }
});

test('the one file, a frame and a zip each carry their licences', () => {
  for (const path of ['download/tools-and-evidence.html', 'embed/call-cell/index.html'])
    expect(read(`dist/${path}`)).toMatch(/Jason Miller[\s\S]*Permission is hereby granted/);
  for (const name of ['course', 'debug-loop', 'code-cell'])
    expect(strFromU8(unzip(name)['notices.txt'])).toContain('PYTHON SOFTWARE FOUNDATION LICENSE');
});

test('a frame with a late part is whole when it is downloaded', async ({ page, site }, info) => {
  await page.goto(`${site}teach/`);
  await page.getByRole('radio', { name: /^Check a transcript/ }).check();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download the file' }).click(),
  ]);
  await download.saveAs(info.outputPath('check.html'));
  await page.goto(pathToFileURL(info.outputPath('check.html')).href);
  await page.locator('.te-chips button').first().click();
  await expect(page.locator('[data-widget] > [role=status]')).toContainText(/\d+ answered/);
});
