// A class's zip and roster, from choosing them to the import file. Every student has seven cells of code that nobody else has.
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { fileOf, student } from '../site/gradebook/students.ts';

const [CLASS, CROWD] = [120, 1200];
const CODE_CELLS = 7;
const CODE = /^(1\.3|2\.3|3\.5|4\.7|5\.1|W\.[12]) /;
const PATIENCE = { timeout: 1_200_000 };

function zipOf(size) {
  const files = Array.from({ length: size }, (_, number) => [
    `student${number}_${1000 + number}_${5000 + number}_work.json`,
    strToU8(fileOf(student(number))),
  ]);
  return {
    name: 'class.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(zipSync(Object.fromEntries(files))),
  };
}

function rosterOf(size) {
  const rows = Array.from(
    { length: size },
    (_, number) => `Student ${number},${1000 + number},00${number},s${number},A,`,
  );
  const lines = [
    'Student,ID,SIS User ID,SIS Login ID,Section,Agents (7)',
    'Points Possible,,,,,10.00',
    ...rows,
  ];
  return { name: 'grades.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\n')) };
}

async function grade({ browser, url }, size) {
  const zip = zipOf(size);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${url}teach/grade/`);
  const picker = page.locator('input[type=file]').first();
  await picker.waitFor({ state: 'attached' });
  await page.evaluate(() => {
    globalThis.tasks = [0];
    new PerformanceObserver((list) =>
      tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });
  // Looking for text or a role in a large table would itself hold the page up.
  const said = (text) =>
    page.waitForFunction((start) => document.querySelector('.said').textContent.startsWith(start), text, {
      ...PATIENCE,
      polling: 100,
    });

  const rowsFrom = async (button) => {
    const [file] = await Promise.all([page.waitForEvent('download'), page.locator(button).click()]);
    return Papa.parse(readFileSync(await file.path(), 'utf8'), { skipEmptyLines: true }).data;
  };

  const started = performance.now();
  await picker.setInputFiles([zip, rosterOf(size)]);
  await said(`Added ${size.toLocaleString('en')} hand-ins.`);
  await page.locator('.running button').click();
  await said('Ran the code');
  const marks = (await rowsFrom('.back .primary')).slice(2).filter((row) => row.at(-1) > 0);
  const seconds = (performance.now() - started) / 1000;
  const longest = await page.evaluate(() => Math.max(...tasks));

  if (marks.length !== size) throw new Error(`The import file has ${marks.length} of ${size} marks.`);
  const [headings, ...rows] = await rowsFrom('.gradebook header button');
  const passed = rows.flatMap((row) => row.filter((value, at) => CODE.test(headings[at]) && value === '100'));
  if (passed.length !== size * CODE_CELLS)
    throw new Error(`Only ${passed.length} of ${size * CODE_CELLS} right answers passed.`);
  await page.close();
  return { seconds, longest };
}

export default async (bench) => {
  const small = await grade(bench, CLASS);
  const large = await grade(bench, CROWD);
  const growth = large.seconds / small.seconds;
  return [
    {
      measure: `From a roster and ${CLASS} hand-ins to an import file. Each has ${CODE_CELLS} cells of code, half in Python`,
      value: small.seconds,
      unit: 's',
      target: 'under 60 s',
      met: small.seconds < 60,
    },
    {
      measure: 'The page’s longest task meanwhile',
      value: small.longest,
      unit: 'ms',
      target: 'under 200 ms',
      met: small.longest < 200,
    },
    {
      measure: `Grading 1,200 such hand-ins, against ${CLASS}`,
      value: growth,
      unit: `times (${Math.round(large.seconds)} s; longest task ${large.longest} ms)`,
      target: 'at most 12',
      met: growth <= 12,
    },
  ];
};
