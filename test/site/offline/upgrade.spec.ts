import { appendFileSync, cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildServiceWorker } from '../../../src/integration/service-worker.ts';
import { filesIn, isPage } from '../../../src/integration/site-files.ts';
import { test as base, expect, open, widget } from '../../support/browser.ts';
import { serve } from '../../support/serve.ts';
import { finishTrial, offlineStatus, runController, searchFor } from './steps.ts';

const OLD = 'The tool answered.';
const NEW = 'The tool replied.';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use, { outputDir: folder }) => {
    cpSync('dist', folder, {
      recursive: true,
      filter: (path) => !/[/\\](embed|download|python)$/.test(path),
    });
    const server = await serve({ folder });
    /** Replaces the site with a release whose home page and late files all differ. */
    async function publish() {
      const home = join(folder, 'index.html');
      writeFileSync(home, readFileSync(home, 'utf8').replaceAll(OLD, NEW));
      appendFileSync(join(folder, 'find/box.js'), ';window.isNewSearch=true');
      writeFileSync(join(folder, 'engines/quickjs-worker.js'), 'throw new Error("Not for the old page")');
      await buildServiceWorker(folder);
    }
    await use({ ...server, folder, publish });
    await server.stop();
  },
});
test.use({ serviceWorkers: 'allow' });

const heading = (page) => page.getByRole('heading', { level: 1 });
const cacheNames = (page) => page.evaluate(() => caches.keys());
const comeBackOnline = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

test('a new release is offered, saved work survives, and an open tab keeps its own release', async ({
  page,
  context,
  host,
}) => {
  await open(page, host.url);
  await expect(offlineStatus(page)).toHaveText('✓ Ready for offline use.');
  await finishTrial(page);
  await page.evaluate(() => caches.open('tools-and-evidence-python-1'));
  const [first] = await cacheNames(page);
  const oldTab = await context.newPage();
  await open(oldTab, `${host.url}workshop/`);

  await host.publish();
  await page.reload();
  await expect(page.getByText('A new version of the course is ready')).toBeVisible();
  await expect(heading(page)).toContainText(OLD);
  await host.stop();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(heading(page)).toContainText(NEW);
  await expect(widget(page, 'controller-lab').locator('[data-outcome=pass]')).toBeVisible();
  await expect(offlineStatus(page)).toHaveText('✓ Ready for offline use.');
  await searchFor(page, 'stale');
  expect(await page.evaluate(() => window.isNewSearch)).toBe(true);

  await runController(oldTab);
  await searchFor(oldTab, 'stale');
  expect(await oldTab.evaluate(() => window.isNewSearch)).toBeUndefined();
  await expect(offlineStatus(oldTab)).toContainText('A new version is waiting');

  await oldTab.close();
  await page.reload();
  await expect
    .poll(() => cacheNames(page))
    .toEqual(['tools-and-evidence-python-1', expect.not.stringContaining(first)]);
});

test('a missing file, a wrong file or a full cache leaves the previous release working', async ({
  page,
  host,
}) => {
  await page.goto(host.url);
  await expect(offlineStatus(page)).toHaveText('✓ Ready for offline use.');
  const before = await cacheNames(page);
  const file = join(host.folder, 'reference/index.html');
  const oldFile = readFileSync(file);
  await host.publish();

  async function expectUpdateToFail() {
    const state = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const found = new Promise((resolve) => registration.addEventListener('updatefound', resolve));
      await Promise.all([registration.update(), found]);
      const worker = registration.installing;
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
      return worker.state;
    });
    expect(state).toBe('redundant');
    await expect.poll(() => cacheNames(page)).toEqual(before);
  }

  renameSync(file, `${file}.held`);
  await expectUpdateToFail();
  await expect(offlineStatus(page)).toContainText('A new version was not saved: the download did not finish');
  writeFileSync(file, oldFile);
  await expectUpdateToFail();
  await expect(offlineStatus(page)).toContainText('the file /reference/ was changed on its way here');
  renameSync(`${file}.held`, file);

  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(host.url);
  const { usage } = await devtools.send('Storage.getUsageAndQuota', { origin });
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: usage + 300_000 });
  await comeBackOnline(page);
  await expect(offlineStatus(page)).toContainText('storage is full');

  await host.stop();
  await open(page, host.url);
  await expect(heading(page)).toContainText(OLD);
  await expect((await searchFor(page, 'stale')).first()).toBeVisible();
});

test('a host that rewrites links finds none, and one that changes a page is named as the cause', async ({
  page,
  host,
}) => {
  const pages = (await filesIn(host.folder)).filter(isPage);
  expect(pages.length).toBeGreaterThan(10);
  for (const path of pages)
    expect(readFileSync(join(host.folder, path), 'utf8')).not.toMatch(/href="[^"]*\.html\b/);

  appendFileSync(join(host.folder, 'workshop/index.html'), '<script>/* analytics */</script>');
  await page.goto(host.url);
  await expect(offlineStatus(page)).toContainText(
    'Not saved for offline use: the file /workshop/ was changed',
  );
  await expect(offlineStatus(page)).not.toContainText('tried again');
});
