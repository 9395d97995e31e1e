import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { widgets } from '../../components/widgets/list.ts';
import { expect, PASS_TIMEOUT, play, playRound, START_ROUND, test } from './hosts.ts';
import { callsTo, grade, inReview, launch, launchInMoodle, leave, recorded } from './lms.ts';

const zipOf = (name) => `dist/download/scorm/${name}.zip`;

test('each widget that grades has a zip whose manifest lists exactly its files', async ({ page }) => {
  const graded = [...widgets.filter(({ grades }) => grades).map(({ name }) => name), 'course'];
  expect(readdirSync('dist/download/scorm').toSorted()).toEqual(
    graded.map((name) => `${name}.zip`).toSorted(),
  );
  for (const name of graded) {
    const { 'imsmanifest.xml': manifest, ...files } = unzipSync(readFileSync(zipOf(name)));
    const read = await page.evaluate((text) => {
      const xml = new DOMParser().parseFromString(text, 'text/xml');
      const hrefs = (tag) => [...xml.querySelectorAll(tag)].map((each) => each.getAttribute('href'));
      const version = xml.querySelector('schemaversion')?.textContent;
      return {
        isBroken: !!xml.querySelector('parsererror'),
        version,
        passMark: xml.querySelector('item > masteryscore')?.textContent,
        start: hrefs('resource'),
        files: hrefs('file'),
      };
    }, strFromU8(manifest));
    expect(read).toEqual({
      isBroken: false,
      version: '1.2',
      passMark: '80',
      start: ['index.html'],
      files: Object.keys(files),
    });
  }
  const python = readdirSync('dist/engines/python', { recursive: true }).filter((path) =>
    /\.(bin|zip)$/.test(path),
  );
  expect(Object.keys(unzipSync(readFileSync(zipOf('debug-loop'))))).toEqual(
    expect.arrayContaining(['engines/python-worker.js', ...python.map((path) => `engines/python/${path}`)]),
  );
});

test('the zip reports status and the best score, and resumes', async ({ page, host }) => {
  let lab = await launch(page, host, zipOf('controller-lab'));
  await expect.poll(() => grade(page)).toEqual(['incomplete', '']);
  // A named trial is practice, and earns nothing.
  await play(lab, ...PASS_TIMEOUT, ...START_ROUND);
  expect(await grade(page)).toEqual(['incomplete', '']);
  await playRound(lab, { checks: false });
  await expect.poll(() => grade(page)).toEqual(['incomplete', '20']);
  await play(lab, 'New round');
  await playRound(lab);
  await expect.poll(() => grade(page)).toEqual(['passed', '100']);

  await page.frames()[2].goto('about:blank');
  const saved = await recorded(page);
  const calls = await page.evaluate(() => window.calls);
  expect(calls.filter(({ error }) => error !== '0')).toEqual([]);
  expect(calls).toContainEqual({ name: 'LMSSetValue', args: ['cmi.core.exit', 'suspend'], error: '0' });
  expect(calls.slice(-2).map(({ name }) => name)).toEqual(['LMSCommit', 'LMSFinish']);

  lab = await launch(page, host, zipOf('controller-lab'), saved);
  await play(lab, 'New round', 'Stop', 'Stop: no attempts', 'Back to the practice', 'Play it again');
  await expect.poll(async () => (await recorded(page)).suspend_data).not.toBe(saved.suspend_data);
  expect(await grade(page)).toEqual(['passed', '100']);

  const incompressible = Array.from({ length: 200 }, (_, index) =>
    createHash('sha256').update(`${index}`).digest('hex'),
  );
  await lab.locator('[data-widget] textarea').fill(incompressible.join(''));
  await expect(lab.getByText('too long for the course system to keep')).toBeInViewport();
  await lab.locator('[data-widget] textarea').fill('{}');
  await expect(lab.getByText('too long for the course system to keep')).toBeHidden();
});

test('commits follow grades and the clock, and a refusal is shown until saving works', async ({
  page,
  host,
}) => {
  await page.clock.install();
  const call = await launch(page, host, zipOf('controller-lab'), { student_data: { mastery_score: '70' } });
  const commits = async () => (await callsTo(page, 'LMSCommit')).length;
  await play(call, 'Run');
  await page.clock.runFor(20_000);
  expect(await commits()).toBe(0);
  await page.clock.runFor(11_000);
  expect(await commits()).toBe(1);

  await page.evaluate('isDown = true');
  await play(call, ...START_ROUND);
  await playRound(call, { checks: false });
  await expect(call.getByText('is not saving your work')).toBeInViewport();
  await expect(call.getByText('No score recorded yet. Pass mark: 70%.')).toBeVisible();
  await page.evaluate('isDown = false');
  await page.clock.runFor(6000);
  await expect(call.getByText('is not saving your work')).toBeHidden();
  await expect(call.getByText('Recorded score: 20%.')).toBeVisible();
  // Told that the visit was over, the system would itself record `failed`.
  expect((await leave(page)).core.lesson_status).toBe('incomplete');
});

test('in Moodle, a widget loses no failed commit, and a pass can still be raised', async ({ page, host }) => {
  const visit = (tracks) => launchInMoodle(page, host, zipOf('controller-lab'), tracks, { passMark: '20' });
  const held = () => page.evaluate(() => tracks);
  const close = () => page.frames()[2].goto('about:blank').then(held);
  const scored = (raw, status) => ({ 'cmi.core.score.raw': raw, 'cmi.core.lesson_status': status });

  // Moodle fits its player to the window.
  await page.setViewportSize({ width: 900, height: 1300 });
  let lab = await visit({});
  await page.evaluate('isDown = true');
  await play(lab, ...START_ROUND);
  await playRound(lab, { checks: false });
  await expect(lab.getByText('That passes the round.')).toBeVisible();
  await expect(lab.getByText('No score recorded yet.')).toBeVisible();
  expect(await close()).toEqual({});

  lab = await visit({});
  await expect(lab.getByText('Recorded score: 20%. That passes')).toBeVisible();
  await expect(lab.getByText('That passes the round.')).toBeVisible();
  await expect(lab.getByRole('button', { name: 'Finish with this score' })).toBeInViewport();
  const passing = await close();
  expect(passing).toMatchObject(scored('20', 'incomplete'));

  await page.evaluate(() => localStorage.clear());
  lab = await visit(passing);
  await page.evaluate('isDown = true');
  await play(lab, 'New round');
  await playRound(lab);
  await expect(lab.getByText('is not saving your work')).toBeVisible();
  await page.evaluate('isDown = false');
  await expect(lab.getByText('Recorded score: 100%. Passed.')).toBeVisible();
  expect(await held()).toMatchObject(scored('100', 'passed'));
  await expect(lab.getByRole('button', { name: 'Finish with this score' })).toBeHidden();
});

test('a full score that is sent a visit late takes its work with it', async ({ page, host }) => {
  const visit = (tracks) => launchInMoodle(page, host, zipOf('controller-lab'), tracks, {});
  const lab = await visit({});
  await play(lab, ...START_ROUND);
  await page.evaluate('isDown = true');
  await playRound(lab);
  await expect(lab.getByText('is not saving your work')).toBeVisible();
  await page.frames()[2].goto('about:blank');

  const next = await visit(await page.evaluate(() => tracks));
  await expect(next.getByText('Recorded score: 100%. Passed.')).toBeVisible();
  const held = await page.evaluate(() => tracks);
  await page.frames()[2].goto('about:blank');
  await page.evaluate(() => localStorage.clear());
  await expect((await visit(held)).getByText('That passes the round.')).toBeVisible();
});

test('a record of the first release resumes with its score, and a review changes nothing', async ({
  page,
  host,
}) => {
  const saved = JSON.parse(readFileSync('test/editions/fixtures/first-scorm-record.json', 'utf8'));
  const score = saved.core.score.raw;
  let workshop = await launch(page, host, zipOf('write-controller'), saved);
  await expect(workshop.getByText(`Recorded score: ${score}%. Pass mark: 80%.`)).toBeVisible();
  await expect(workshop.getByText('Under earlier rules: 8 of 16 trials passed.')).toBeVisible();
  await expect(workshop.getByText(/elsewhere|Ungraded/)).toHaveCount(0);
  expect(await grade(page)).toEqual(['incomplete', score]);

  // The same run, with no score on record: it is shown, and earns nothing until it is run here.
  workshop = await launch(page, host, zipOf('write-controller'), { suspend_data: saved.suspend_data });
  await play(workshop, 'Reference solution', 'Copy my result');
  await expect(workshop.getByLabel('Your result')).toHaveValue(
    new RegExp(`Best so far: ${score}%.* Under earlier rules`),
  );
  await expect.poll(async () => (await recorded(page)).suspend_data).not.toBe(saved.suspend_data);
  expect(await grade(page)).toEqual(['incomplete', '']);
  await play(workshop, 'Run');
  await expect.poll(() => grade(page)).toEqual(['incomplete', expect.stringMatching(/^\d+$/)]);

  const lab = await launch(page, host, zipOf('controller-lab'), inReview({ core: saved.core }));
  await expect(lab.getByText('This visit is not for credit')).toBeInViewport();
  await play(lab, ...START_ROUND);
  await playRound(lab);
  expect((await leave(page)).core).toEqual(saved.core);
  expect(await callsTo(page, 'LMSSetValue')).toEqual([]);
});

test('a zip that runs code brings its engine, and damaged or missing records are named', async ({
  page,
  host,
}) => {
  const workshop = await launch(page, host, zipOf('write-controller'), { suspend_data: 'not ours!' });
  await expect(workshop.getByText('Your saved work was ignored')).toBeVisible();
  await play(workshop, 'Run');
  await expect.poll(() => grade(page)).toEqual(['incomplete', expect.stringMatching(/^[1-7]\d$/)]);
  expect((await recorded(page)).suspend_data).not.toBe('not ours!');

  await page.goto(new URL('package/index.html', page.url()).href);
  await expect(page.getByText('No course system answered')).toBeVisible();
});
