import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { codeCells } from '../../../content/code-cells/index.ts';
import { solution } from '../../../content/runtime/solution.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from '../../support/browser.ts';
import { PYTHON, watchEngines } from '../../support/code.ts';
import { click } from '../../support/pages.ts';
import {
  addFiles,
  debugTheTrip,
  download,
  downloadCsv,
  exportWork,
  giveName,
  payThreeBills,
  writeIsRight,
} from './play.ts';
import { answers, CELLS, debugging, fileOf } from './students.ts';

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const asFile = (name, contents) => ({ name, mimeType: '', buffer: Buffer.from(contents) });

test('three students play, one of them copies, and the instructor takes away a CSV', async ({
  watch: page,
  site,
}) => {
  const nextPerson = () => page.evaluate(() => localStorage.clear());
  const answer = (...options) => click(page.getByRole('group', { name: /divide 12 by 0/ }), ...options);
  const right = () =>
    page
      .getByRole('group', { name: /divide 12 by 0/ })
      .locator('[data-verdict=right]')
      .click();

  await giveName(page, site, 'Zoë Müller');
  await payThreeBills(page, site, { withKey: true });
  await writeIsRight(page, site, (await codeCells['is-right'].solution()).solution.javascript);
  await right();
  await debugTheTrip(page, site, ['=Run the tests', 'A <b>traceback</b>', 'Mend the import']);
  const zoe = await exportWork(page, site);
  expect(zoe.name).toMatch(/^tools-and-evidence-work-Zoë-Müller-\d{4}-\d\d-\d\d\.json$/);

  await nextPerson();
  await giveName(page, site, '=Bo');
  await payThreeBills(page, site, { withKey: false });
  await writeIsRight(page, site, 'function isRight() { for (;;); }');
  await answer('The schema gate.');
  await right();
  const bo = await exportWork(page, site);

  await nextPerson();
  await addFiles(page, zoe);
  await click(page, 'Replace my work with this file');
  await giveName(page, site, 'Cy');
  const cy = await exportWork(page, site);

  await nextPerson();
  await giveName(page, site, 'The instructor');
  const own = await stored(page);
  const asked = watchEngines(page);
  await page.getByRole('link', { name: 'Grade a class' }).click();
  const folders = Object.entries({ 'Zoë Müller_1': zoe, '=Bo_2': bo, Cy_3: cy }).map(
    ([who, { name, buffer }]) => [`${who}_assignsubmission_file/${name}`, buffer],
  );
  await addFiles(
    page,
    asFile('moodle.zip', zipSync({ ...Object.fromEntries(folders), 'essay.txt': strToU8('Dear') })),
  );
  await expect(page.getByRole('region', { name: 'Not graded' })).toContainText('essay.txt It is not JSON');
  await expect(page.getByRole('row', { name: /^Zoë/ })).toContainText('13 to 23%');
  expect((await downloadCsv(page)).at(-1)).toMatchObject({
    Total: 'not rerun',
    5.1: 'not rerun',
    2.3: 'not rerun',
  });
  expect(asked).toEqual([]);

  await click(page, 'Run the code');
  await expect(page.getByRole('main')).toContainText('Ran the code in 5 of 5 cells.', PYTHON);
  const good = { Total: '23', Q2: '33', 2.3: '100', 4.2: '100', 5.1: '100', 'Plan:': "'=Run the tests" };
  expect(await downloadCsv(page)).toMatchObject([
    {
      Student: "'=Bo",
      Flags: '',
      Total: '3',
      Q2: '0',
      'Q2.2': 'right later',
      2.3: '0',
      4.2: '33',
      5.1: 'not played',
    },
    {
      Student: 'Cy',
      Flags: 'Identical work to Zoë Müller. The work in 4.2 was dealt for Zoë Müller.',
      ...good,
    },
    { Student: 'Zoë Müller', Flags: 'Identical work to Cy.', ...good },
  ]);
  await expect(page.getByRole('figure', { name: /^Ideas/ })).toContainText(/A call with effects.*1 of 3/);

  const worksheet = (...rows) =>
    addFiles(page, asFile('grades.csv', ['Identifier,Full name,Grade,Maximum grade', ...rows].join('\n')));
  await worksheet('Participant 1,Zoë Müller,,20', 'Participant 1,Zoë Müller,,20');
  await expect(page.getByRole('alert')).toContainText('Rows 2 and 3 are one student');
  await worksheet('Participant 8,Di,,20');
  await expect(page.getByRole('alert')).toContainText('It may be for another course');
  await worksheet('Participant 1,Zoë Müller,,20', 'Participant 2,=Bo,,20', 'Participant 4,Di,,20');
  await expect(page.getByRole('region', { name: 'Back to Moodle' })).toContainText(
    /Not matched: 1.*Cy \(3\).*Di \(4\)/,
  );
  expect(
    String((await download(page, 'Download 2 marks for Moodle')).buffer)
      .split('\r\n')
      .slice(1),
  ).toEqual(['Participant 1,Zoë Müller,,4.67', `Participant 2,"'=Bo",,0.67`, 'Participant 4,Di,,', '']);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await click(page, 'Read the plan of Cy');
  await expect(page.getByRole('dialog')).toContainText('A <b>traceback</b>');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Read the plan of Cy' })).toBeFocused();
  expect(await stored(page)).toEqual(own);

  // The table is kept nowhere, so leaving asks first.
  const question = page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.type()));
  await page.getByRole('main').getByRole('link', { name: 'Your work' }).click({ noWaitAfter: true });
  expect(await question).toBe('beforeunload');
  await expect(page.getByRole('row', { name: /^Zoë/ })).toBeVisible();
});

test('the box beside the download names its gradebook, and every doubt about a mark', async ({
  watch: page,
  site,
}) => {
  await page.goto(`${site}teach/grade/`);
  const work = answers((right) => [right, right]);
  const worksheet = readFileSync('test/site/gradebook/fixtures/moodle-worksheet.csv', 'utf8');
  await addFiles(page, [
    asFile('Zoë OBrien_901_assignsubmission_file_w.json', fileOf(work)),
    asFile('Ann Lee_902_assignsubmission_file_w.json', fileOf({ ...work, student: { name: 'Bo Ng' } })),
    asFile('Bo Maiden_904_assignsubmission_file_w.json', fileOf({})),
    asFile('excel.csv', Buffer.from(worksheet.replace('Yes', 'No'), 'latin1')),
  ]);
  await addFiles(page, asFile('noid.csv', 'Student,Section\nAnn,A'));
  await expect(page.getByRole('main')).toContainText('The gradebook in use is excel.csv.');
  const box = page.getByRole('region', { name: 'Back to Moodle' });
  await expect(box.getByRole('alert')).toContainText('excel.csv is not UTF-8');
  await expect(box).toContainText(
    /3 of the 4 students in excel.csv.*Renamed: 1.*Another name: 1.*Identical work: 2.*No work: 1.*Locked: 1.*Download 2 marks/,
  );
  await expect(box.getByLabel('Out of')).not.toHaveCSS('border-top-color', 'rgba(0, 0, 0, 0)');
});

test('a run can be stopped and taken up again, and files of each release keep their grades', async ({
  watch: page,
  site,
}) => {
  const python = Promise.withResolvers();
  await page.route('**/engines/python/**', (route) => python.promise.then(() => route.continue()));
  await page.goto(`${site}teach/grade/`);
  const endless = {
    ...debugging('next(n for n in iter(int, 1) if n)'),
    [`cell:${CELLS.runtime}`]: { source: solution.javascript },
  };
  await addFiles(page, [
    asFile('a.json', readFileSync('test/site/notebook/fixtures/format-1.json')),
    asFile('b.json', readFileSync('test/site/gradebook/fixtures/first-release-code.json')),
    asFile('endless.json', fileOf(endless)),
    asFile('forged.json', fileOf(debugging('0'))),
    asFile('honest.json', fileOf(debugging('-(-passengers // SEATS)'))),
    asFile('named.json', readFileSync('test/site/notebook/fixtures/format-1-named.json')),
  ]);
  await click(page, 'Run the code');
  await expect(page.getByRole('main')).toContainText('Running code: 5 of 11 cells.');
  await click(page, 'Stop');
  await expect(page.getByRole('main')).toContainText('Stopped. Ran the code in 5 of 11 cells.');
  await expect(page.getByRole('table').getByRole('img', { name: 'not rerun' })).toHaveCount(6);

  python.resolve();
  await click(page, 'Run the code');
  await expect(page.getByRole('main')).toContainText('Ran the code in 6 of 6 cells.', PYTHON);
  // The fixtures' scores are those that the pages gave when the work was done.
  expect(await downloadCsv(page)).toMatchObject([
    {
      Student: 'a.json',
      Flags: expect.stringMatching(/38% in 3.1, 100% in 3.3, 50% in 4.1, 67% in 4.2.* under earlier rules/),
      3.1: 'earlier rules',
    },
    { Student: 'b.json', Flags: expect.stringMatching(/33% in .* and 100% in 5.1/), 5.1: 'earlier rules' },
    { Student: 'endless.json', 5.1: '0', 'W.2': '100' },
    { Student: 'forged.json', 5.1: '0' },
    { Student: 'honest.json', 5.1: '100' },
    {
      Student: 'Zoë 007',
      Flags: expect.stringMatching(/^Opened the solution before any pass in 3.5. Scored .*29% in W.1/),
      Total: '40',
      1.3: '100',
      2.3: '100',
      3.5: '25',
      5.1: '100',
      'W.1': 'earlier rules',
      'W.2': '100',
    },
  ]);
});
