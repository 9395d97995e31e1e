import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { solution } from '../../content/controller/solution.ts';
import { open } from '../support/browser.ts';
import { serve, sites } from '../support/serve.ts';
import { expect, PASS_TIMEOUT, play, test } from './hosts.ts';
import { grade, launch } from './lms.ts';

async function save(page, link, path) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: link }).click(),
  ]);
  await download.saveAs(path);
  return download.suggestedFilename();
}

test('an instructor’s choices reach the preview, both snippets, the file and the zip', async ({
  page,
  context,
  site,
  host,
}, info) => {
  await context.grantPermissions(['clipboard-read']);
  await page.goto(`${site}teach/`);
  await expect(page.getByText('Students cannot reach this address')).toBeVisible();
  await page.getByRole('combobox', { name: 'Preset' }).selectOption('timeout');
  await page.getByRole('combobox', { name: 'Theme' }).selectOption('dark');
  await page.getByRole('combobox', { name: 'Operation' }).selectOption('divide');
  await page.getByLabel('First number').fill('8,4');
  await expect(page.getByRole('alert').filter({ hasText: 'First number must be a number' })).toBeVisible();
  await page.getByLabel('First number').fill('84');
  await page.getByLabel('Second number').fill('0');
  await expect(page.getByRole('alert').filter({ hasText: '84 ÷ 0 cannot be the task' })).toBeVisible();
  await page.getByLabel('Second number').fill('7');
  const expectChoices = async (scope) => {
    await expect(scope.getByText('Work out 84 ÷ 7.')).toBeVisible();
    await expect(scope.locator('html')).toHaveCSS('color-scheme', 'dark');
  };
  await expectChoices(page.frameLocator('iframe'));

  const snippets = [];
  for (const name of ['Copy the frame', 'Copy the element']) {
    await page.getByRole('button', { name }).click();
    snippets.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  const name = 'controller-lab_preset-timeout_a-84_b-7_operation-divide_theme-dark';
  const [file, zip] = [info.outputPath('saved.html'), info.outputPath('saved.zip')];
  expect(await save(page, 'Download the file', file)).toBe(`${name}.html`);
  await page.getByLabel('Pass mark').first().fill('101');
  await page.getByRole('link', { name: 'Download the zip' }).click();
  await expect(page.getByText('a whole number from 1 to 100')).toBeVisible();
  await page.getByLabel('Pass mark').first().fill('65');
  expect(await save(page, 'Download the zip', zip)).toBe(`${name}.zip`);
  expect(strFromU8(unzipSync(readFileSync(zip))['imsmanifest.xml'])).toContain('<adlcp:masteryscore>65<');

  await host.open(snippets.join(''));
  await expectChoices(page.locator('body > iframe').contentFrame());
  await expectChoices(page.locator('evidence-widget iframe').contentFrame());

  const packaged = await launch(page, host, zip);
  await expectChoices(packaged);
  await expect(packaged.getByText('Pass mark: 65%')).toBeVisible();
  await play(packaged, ...PASS_TIMEOUT);
  await expect.poll(() => grade(page)).toEqual(['passed', '100']);

  await page.goto(`${pathToFileURL(file)}?a=1`);
  await expectChoices(page);
  await play(page, ...PASS_TIMEOUT, 'Copy my result');
  await expect(page.getByLabel('Your result')).toHaveValue(/Score: 100%/);
});

test('a cell’s link sets the page up, and snippets use the public address', async ({
  page,
  subPathSite,
}, info) => {
  await open(page, `${subPathSite}lessons/failure-driven-recovery/`);
  await expect(page.getByRole('link', { name: /^Embed this/ })).toHaveCount(
    await page.locator('[id^=cell-] [data-widget]').count(),
  );
  await page.getByRole('link', { name: 'Embed this: Ask for a deletion' }).click();
  await expect(page.getByLabel('Frame snippet')).toHaveValue(
    /src="https:\/\/school\.example\/courses\/tools\/embed\/controller-lab\/\?preset=denied"/,
  );
  await expect(page.getByText('Students cannot reach this address')).toBeHidden();

  await page.getByRole('radio', { name: 'Check a transcript' }).check();
  await expect(page.getByRole('combobox', { name: 'Preset' })).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Download the zip' })).toBeHidden();
  await expect(page.getByLabel('Element snippet')).toHaveValue(/<evidence-widget name="transcript-check">/);

  await page.goto(`${subPathSite}teach/?widget=write-controller&theme=sepia&preset=timeout`);
  await expect(page.getByRole('alert').first()).toHaveText(
    'write-controller takes no "preset". There is no theme called "sepia". Choose light or dark.',
  );
  await save(page, 'Download the file', info.outputPath('code.html'));
  await page.goto(String(pathToFileURL(info.outputPath('code.html'))));
  await play(page, 'Run');
  await expect(page.getByRole('alert').filter({ hasText: 'A saved copy has no engine' })).toContainText(
    'https://school.example/courses/tools/',
  );
});

test('hidden solutions are not offered, and are not in what is downloaded', async ({
  page,
  site,
  host,
}, info) => {
  await page.goto(`${site}teach/?widget=write-controller&solutions=hidden`);
  const preview = page.frameLocator('iframe');
  await expect(preview.getByRole('button', { name: 'Copy my result' })).toBeVisible();
  await expect(preview.getByRole('button', { name: 'Reference solution' })).toHaveCount(0);
  const [file, course] = [info.outputPath('saved.html'), info.outputPath('course.zip')];
  const longestLine = solution.python.split('\n').toSorted((a, b) => b.length - a.length)[0];
  expect(readFileSync('dist/embed/write-controller/index.html', 'utf8')).toContain(longestLine);
  await save(page, 'Download the file', file);
  expect(readFileSync(file, 'utf8')).not.toContain(longestLine);

  await page.getByLabel('Leave out all solutions').check();
  await save(page, 'Download the course zip', course);
  const scorm = await launch(page, host, course);
  await scorm.getByRole('link', { name: /The debugging loop/ }).click();
  await scorm.getByRole('button', { name: 'Compare' }).click();
  await expect(scorm.getByText('has hidden the worked answer')).toBeVisible();
  await scorm.getByRole('link', { name: 'Workshop', exact: true }).click();
  await expect(scorm.getByRole('button', { name: 'Reset', exact: true }).first()).toBeVisible();
  await expect(scorm.getByRole('button', { name: /solution/i })).toHaveCount(0);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('offline, the page still checks its input', async ({ page }) => {
    const server = await serve(sites.root);
    await open(page, server.url);
    await expect(page.locator('[data-offline-status]')).toContainText('Ready for offline use');
    await server.stop();
    await page.goto(`${server.url}teach/?operation=divide&b=0`);
    await expect(page.getByRole('alert').filter({ hasText: '347 ÷ 0 cannot be the task' })).toBeVisible();
    await page.getByLabel('Second number').fill('8,4');
    await expect(page.getByRole('alert').filter({ hasText: 'Second number must be a number' })).toBeVisible();
  });
});
