import { readCases } from '../../src/integration/content/debugging-cases.ts';

const STUDENTS = 120;
const FIXES = {
  'school-trip': [['buses.py', 'passengers // SEATS', '-(-passengers // SEATS)']],
  greenhouse: [
    ['units.py', 'fahrenheit_to_celsius', 'to_celsius'],
    ['report.py', 'pair[1]', 'float(pair[1])'],
  ],
  'next-train': [['timetable.py', 'low = middle', 'low = middle + 1']],
};

/** Runs in the page. Every student hands in all three cases, and no two have the same files. */
async function regradeClass([url, cases, fixes, students]) {
  const { createDebugger } = await import(`${url}engines/debugger.js`);
  const start = () =>
    createDebugger(
      (path) => fetch(url + path),
      () => {},
    );
  const never = () => new AbortController().signal;
  const ALL = '{"tool":"run_tests","arguments":{}}';
  const student = start();
  const records = [];
  for (const [id, edits] of Object.entries(fixes)) {
    const texts = edits.map(([path, find, replace]) =>
      JSON.stringify({
        tool: 'edit_file',
        arguments: { path, content: `${cases[id][path].replace(find, replace)}# NAME` },
      }),
    );
    const calls = [];
    for (const text of [ALL, ...texts, ALL]) calls.push(await student.call(id, calls, text, never()));
    records.push([id, JSON.stringify({ calls, stop: 'complete', imported: true })]);
  }
  student.close();

  const started = performance.now();
  const teacher = start();
  let passed = 0;
  for (let name = 0; name < students; name++) {
    for (const [id, text] of records)
      passed += Number((await teacher.grade(id, JSON.parse(text.replaceAll('NAME', name)), never())).passed);
  }
  teacher.close();
  return { passed, seconds: (performance.now() - started) / 1000 };
}

export default async ({ browser, url }) => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${url}reference/`);
  const { passed, seconds } = await page.evaluate(regradeClass, [url, readCases(), FIXES, STUDENTS]);
  await page.close();
  if (passed !== STUDENTS * 3) throw new Error(`Only ${passed} of ${STUDENTS * 3} correct fixes passed.`);
  return [
    {
      measure: `Regrading ${STUDENTS} students’ three debugging cases, with Python’s start`,
      value: Number(seconds.toFixed(1)),
      unit: 's',
      target: 'under 60 s',
      met: seconds < 60,
    },
  ];
};
