import { createHash } from 'node:crypto';
import { readSuspended } from '../../src/editions/scorm/course/suspended.ts';
import { pack } from '../../src/editions/scorm/pack.ts';
import { widget } from '../support/browser.ts';
import { PYTHON } from '../support/code.ts';
import { expect, play, playRound, START_ROUND, test } from './hosts.ts';
import { callsTo, grade, inReview, launch, leave } from './lms.ts';

const ZIP = 'dist/download/scorm/course.zip';
const LONG_PLAN = Array.from({ length: 150 }, (_, index) =>
  createHash('sha256').update(`${index}`).digest('hex'),
).join(' ');

async function go(course, lesson) {
  await course.getByRole('link', { name: 'Lessons', exact: true }).press('Enter');
  await course.locator('.lesson-list').getByRole('link', { name: lesson }).press('Enter');
}
const answer = (course, index, verdict) =>
  course
    .locator('article > .question')
    .nth(index)
    .locator(`[data-verdict=${verdict}]`)
    .first()
    .press('Enter');
const plan = (course) => course.getByLabel('What is your first action?');

test('the course records one score, resumes on any computer, and only shows it in review', async ({
  page,
  host,
}) => {
  const system = { student_data: { mastery_score: '20' } };
  let course = await launch(page, host, ZIP, system);
  await expect(course.getByText('No score recorded yet. Pass mark: 20%.')).toBeVisible();
  await go(course, /Answer vs action/);
  await answer(course, 0, 'wrong');
  await expect.poll(() => grade(page)).toEqual(['incomplete', '0']);
  await go(course, /Failure-driven recovery/);
  await play(widget(course, 'controller-lab'), ...START_ROUND);
  await playRound(widget(course, 'controller-lab'));
  // One point of ten, and then two thirds of another.
  await expect.poll(() => grade(page)).toEqual(['incomplete', '10']);
  await go(course, /The debugging loop/);
  await answer(course, 0, 'wrong');
  for (const index of [0, 1, 2]) await answer(course, index, 'right');
  await plan(course).fill(LONG_PLAN);
  await course.locator('summary', { hasText: 'Recorded score: 17%' }).press('Enter');
  await expect(course.getByText(/no room for your work in “5\.1/)).toBeVisible();
  const saved = { ...system, ...(await leave(page)) };
  expect(saved.core).toEqual({ lesson_status: 'incomplete', score: { raw: '17' } });

  // The same browser has all of the work, and Python comes from the package.
  course = await launch(page, host, ZIP, saved);
  await go(course, /The debugging loop/);
  await expect(plan(course)).toHaveValue(LONG_PLAN);
  await play(course, 'Start debugging', 'Run tests');
  await expect(widget(course, 'debug-loop')).toContainText('the program books 3 buses', PYTHON);

  // Another student at this computer starts from nothing.
  course = await launch(page, host, ZIP, system);
  await go(course, /The debugging loop/);
  await expect(plan(course)).toHaveValue('');

  // Another computer has every score, and the work that fitted.
  await leave(page);
  await page.evaluate(() => localStorage.clear());
  course = await launch(page, host, ZIP, saved);
  await expect(course.getByText('Recorded score: 17%')).toBeVisible();
  await go(course, /Failure-driven recovery/);
  await play(widget(course, 'controller-lab'), 'New round', 'Reset');
  await answer(course, 0, 'right');
  await expect.poll(() => grade(page)).toEqual(['incomplete', '20']);

  // A classmate's file gives its plan, and no score. A reset gives no first try again.
  await course.getByRole('link', { name: 'Your work', exact: true }).first().press('Enter');
  await course.locator('input[type=file]').setInputFiles('test/saved/fixtures/export.json');
  await play(course, 'Take its code and plans, without its scores');
  await expect(course.getByText('Imported export.json.')).toBeVisible();
  await play(course, 'Reset everything', 'Erase it for good');
  await go(course, /Answer vs action/);
  await answer(course, 0, 'right');
  await course.locator('a[href="#/"]').first().press('Enter');
  await course.locator('a[href="#/finish/"]').first().press('Enter');
  await expect(widget(course, 'claim-audit').getByRole('button').first()).toBeVisible();
  await play(course, 'Finish with this score');
  await expect(course.getByText('Once you finish, nothing more may be recorded.')).toBeVisible();
  await play(course, 'Finish with this score');
  await expect.poll(() => grade(page)).toEqual(['passed', '20']);
  const passed = { ...system, ...(await leave(page)) };
  expect(await callsTo(page, 'LMSFinish')).toHaveLength(1);

  course = await launch(page, host, ZIP, inReview(passed));
  await expect(course.locator('[data-notices]')).toContainText('This visit is not for credit');
  await expect(course.getByText(`Recorded score: ${passed.core.score.raw}%. Passed.`)).toBeVisible();
  await go(course, /Answer vs action/);
  await expect(course.locator('article > .question').first()).toHaveAttribute('data-state', 'right');
  await answer(course, 1, 'right');
  expect({ ...system, ...(await leave(page)) }).toEqual(passed);
  expect(await callsTo(page, 'LMSSetValue')).toEqual([]);

  // Scores that the system has no record of are not believed. The work is graded again.
  await page.evaluate(() => localStorage.clear());
  const honest = readSuspended(saved.suspend_data);
  const scores = Object.fromEntries(Object.keys(honest.scores).map((id) => [id, 1]));
  await launch(page, host, ZIP, { ...system, suspend_data: pack({ ...honest, scores }) });
  await expect.poll(() => grade(page)).toEqual(['incomplete', '17']);
});
