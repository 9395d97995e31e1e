import { copyFileSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { finishTrial, runController, searchFor } from '../site/offline/steps.ts';
import { test as base, expect, expectAccessible, open, widget } from '../support/browser.ts';
import { click } from '../support/pages.ts';
import { sites } from '../support/serve.ts';
import { builtUnderSubPath } from '../support/sub-path-site.ts';
import { play, playRound, START_ROUND } from './hosts.ts';

const ANSWER = 'AssertionError: 3 != 4';

const test = base.extend({
  /** The address of a copy of a site's file, alone in a folder. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  saved: ({}, use, { outputDir }) =>
    use(({ folder }) => {
      const file = join(outputDir, 'my course (1).html');
      mkdirSync(outputDir, { recursive: true });
      copyFileSync(join(folder, 'download/tools-and-evidence.html'), file);
      expect(statSync(file).size).toBeLessThanOrEqual(2_000_000);
      return pathToFileURL(file).href;
    }),
});

const heading = (page) => page.getByRole('heading', { level: 1 });
const go = (page, name) =>
  page.getByRole('navigation', { name: 'Course' }).getByRole('link', { name }).click();

test('the one file searches, follows a result and finishes a trial, with no request', async ({
  watch: page,
  saved,
}) => {
  const file = saved(await builtUnderSubPath());
  const requests = [];
  page.on('request', (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await open(page, file);

  await (await searchFor(page, 'jitter')).click();
  await expect(heading(page)).toHaveText('Failure-driven recovery');
  await expect(page).toHaveTitle('Failure-driven recovery · Tools and Evidence');
  await expect(page.locator('details#backoff')).toHaveAttribute('open');
  await expect(page.locator('details#backoff')).toBeInViewport();
  await finishTrial(page);
  await play(widget(page, 'controller-lab'), ...START_ROUND);
  await playRound(widget(page, 'controller-lab'));
  await expectAccessible(page);

  await page.getByRole('link', { name: /^Next: lesson 5/ }).click();
  await expect(heading(page)).toHaveText('The debugging loop');
  await expect(page.getByRole('banner')).toBeInViewport();
  await page.getByRole('switch', { name: 'Technical mode' }).click();
  expect(await page.evaluate((text) => window.find(text), ANSWER)).toBe(false);
  const debugging = widget(page, 'debug-loop');
  await expect(page.getByText('Python is too large for this one file')).toBeVisible();
  await click(debugging, 'Compare', 'Show it anyway');
  await expect(debugging.getByRole('region', { name: 'The worked answer' })).toContainText(ANSWER);
  await click(debugging, 'Run', 'Start debugging', 'Run tests');
  await expect(debugging.getByText('Save Python for offline use')).toBeHidden();
  await expect(debugging).toContainText('too large for the one-file edition');
  await click(debugging, 'Plan', 'Test first', 'Start debugging', 'Go on without Python');
  await expect(debugging.getByRole('region', { name: 'The worked answer' })).toBeVisible();

  await page.goBack();
  await expect(heading(page)).toHaveText('Failure-driven recovery');
  await expect(page.locator('details[data-reference]:not([open])')).toHaveCount(0);

  await go(page, 'Workshop');
  await runController(page);
  await widget(page, 'write-controller').getByRole('textbox').focus();
  await expect(page.locator('.cm-content')).toBeVisible();
  await go(page, 'Your work');
  await expect(page.locator('[data-mark=pass]').first()).toBeVisible();
  await go(page, 'Lessons');
  await page.getByRole('link', { name: /^Continue lesson/ }).click();
  await expect(page).toHaveURL(/#\/lessons\//);
  expect(requests).toEqual([file]);
});

test('the one file’s addresses survive a reload, and Back returns to the same place', async ({
  watch: page,
  saved,
}) => {
  const file = saved(sites.root);
  await open(page, `${file}#/search/?q=stale`);
  const results = page.locator('[data-search-results]').getByRole('link');
  await expect(results.first()).toContainText('When facts go stale');
  await page.getByRole('searchbox').fill('fine-tuning');
  await results.filter({ hasText: 'Evidence is not training' }).click();
  await expect(page.locator('#evidence-is-not-training')).toBeInViewport();
  const next = page.getByRole('link', { name: /^Next: lesson 3/ });
  await next.click();
  await page.goBack();
  await expect(next).toBeInViewport();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('fine-tuning');

  await page.goto(`${file}#/lessons/failure-driven-recovery/#backoff`);
  await page.reload();
  await expect(page.locator('details#backoff[open]')).toBeInViewport();
  await page.getByRole('link', { name: 'Skip to the content' }).press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(heading(page)).toHaveText('Failure-driven recovery');
  await page.goto(`${file}#/nowhere/`);
  await expect(heading(page)).toHaveText('Nothing at this address');
});

test('without JavaScript the one file is the lessons in order, and every link has its target', async ({
  browser,
  saved,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(saved(sites.root));
  expect((await heading(page).allTextContents()).slice(1, 4)).toEqual([
    'Answer vs action',
    'One complete call',
    'Checking beyond the format',
  ]);
  const broken = await page.evaluate(() =>
    [...document.querySelectorAll('a[href]:not(.skip)')]
      .map((link) => link.getAttribute('href'))
      .filter((href) => {
        const [, path, anchor] = href.split('#');
        const target = document.getElementById(path);
        return !/^https:/.test(href) && !(anchor ? target?.querySelector(`[id="${anchor}"]`) : target);
      }),
  );
  expect(broken).toEqual([]);
  await expect(page.getByText(ANSWER)).toBeHidden();
  await page.getByRole('link', { name: 'read the worked answer' }).click();
  await expect(page.getByText(ANSWER)).toBeVisible();
  await page.close();
});

test('its search offers only what it holds, and Back closes the dialog', async ({ watch: page, saved }) => {
  await page.goto(saved(sites.root));
  await go(page, 'Workshop');
  for (const query of ['embed a widget', 'teach a class', 'SCORM', 'homework']) {
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('searchbox').fill(query);
    await expect(page.getByRole('search').getByRole('status')).toContainText(`“${query}”`);
    await expect(page.locator('[data-search-results] a[href^="#/teach"]')).toHaveCount(0);
  }
  await expect(page.getByRole('search')).toContainText('sections of the lessons, the workshop and the help.');
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
});
