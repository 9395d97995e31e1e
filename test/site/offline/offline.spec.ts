import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { filesIn, isPage, pathOfPage } from '../../../src/integration/site-files.ts';
import { expect, open, test, widget } from '../../support/browser.ts';
import { serve, sites } from '../../support/serve.ts';
import { builtUnderSubPath } from '../../support/sub-path-site.ts';
import { finishTrial, offlineStatus, runController, searchFor } from './steps.ts';

test.use({ serviceWorkers: 'allow' });

for (const [name, site] of Object.entries(sites)) {
  test(`after one visit, the ${name} site works with its server stopped`, async ({ page }) => {
    const server = await serve(site === sites.root ? site : await builtUnderSubPath());
    await page.addInitScript(() => {
      navigator.storage.persist = async () => sessionStorage.setItem('asked to persist', 'yes');
    });
    await page.goto(`${server.url}reference/`);
    await expect(offlineStatus(page)).toHaveText('✓ Ready for offline use.');
    await expect.poll(() => page.evaluate(() => sessionStorage.getItem('asked to persist'))).toBe('yes');
    await server.stop();
    await expect(fetch(server.url)).rejects.toThrow();
    // Otherwise the browser's own cache could stand in for a file that the worker had missed.
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

    await (await searchFor(page, 'jitter')).click();
    await expect(page.locator('details#backoff')).toHaveAttribute('open');
    await page.getByRole('switch', { name: 'Technical mode' }).click();
    await finishTrial(page);
    await expect(widget(page, 'controller-lab')).toContainText('on the wire');
    await open(page, `${server.url}workshop`);
    await runController(page);
    await open(page, `${server.url}search/index.html?q=9716`);
    await expect(page.locator('[data-search-results] mark').first()).toHaveText('9,716');
    await expect(offlineStatus(page)).toHaveText('✓ Ready for offline use.');

    const pages = (await filesIn(site.folder)).filter((file) => isPage(file) && file !== '404.html');
    const needed = [
      ...pages.map(pathOfPage),
      ...(await filesIn(`${site.folder}/assets`)).map((file) => `assets/${file}`),
    ];
    const statuses = await page.evaluate(
      (urls) => Promise.all(urls.map(async (url) => (await fetch(url)).status)),
      needed.map((path) => server.url + path),
    );
    expect(new Set(statuses)).toEqual(new Set([200]));

    await page.getByRole('link', { name: 'Download the course as one file' }).click();
    await expect(page.getByText('The one-file edition needs the network')).toBeVisible();
    await page.goto(`${server.url}embed/controller-lab/`);
    await expect(page.getByRole('heading')).toHaveText('This needs the network');
    await page.getByRole('link', { name: 'The course itself' }).click();
    await expect(page).toHaveURL(server.url);
  });
}

test('the course is installable, takes under 1.5 MB compressed, and mends a cleared cache', async ({
  watch: page,
  subPathSite,
}) => {
  await page.goto(subPathSite);
  await expect(offlineStatus(page)).toHaveText('✓ Ready for offline use.');
  const savedUrls = () =>
    page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
    );
  const urls = await savedUrls();
  let bytes = 0;
  for (const url of [...urls, `${subPathSite}sw.js`])
    bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  expect(bytes).toBeLessThan(1_500_000);

  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: subPathSite, scope: subPathSite, display: 'kStandalone' });
  for (const size of [192, 512]) expect(urls.join()).toContain(`icon-${size}.png`);

  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await expect(offlineStatus(page)).toHaveText('✓ Ready for offline use.');
  expect((await savedUrls()).sort()).toEqual(urls.sort());
});

test('a widget or a page inside another site starts no download', async ({ page, site }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const frames = ['embed/controller-lab/', 'reference/'].map(
    (path) => `<iframe src="${site + path}"></iframe>`,
  );
  writeFileSync(join(outputDir, 'index.html'), frames.join(''));
  const host = await serve({ folder: outputDir });
  await page.goto(host.url);
  await expect(page.frameLocator('iframe >> nth=0').locator('[data-widget]')).toBeVisible();
  const line = offlineStatus(page.frameLocator('iframe >> nth=1'));
  await expect(line).toBeVisible();
  await expect(line).toContainText('Not saved');
  expect(await line.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  await host.stop();
});
