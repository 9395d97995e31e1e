import { expect, expectAccessible, expectNoSidewaysScroll, open, test } from '../support/browser.ts';
import { cell, click, LESSON, notebookPages } from '../support/pages.ts';

for (const path of notebookPages()) {
  test(`/${path} is accessible, fits 320 px, and is quiet`, async ({ watch: page, site }) => {
    await open(page, site + path);
    await page.getByRole('switch', { name: 'Technical mode' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}

for (const [where, fixture] of [
  ['the root', 'site'],
  ['a sub-path', 'subPathSite'],
]) {
  test(`no link is broken at ${where}`, async ({ watch: page, site, subPathSite }) => {
    const root = { site, subPathSite }[fixture];
    await open(page, root);
    const { checked, broken } = await page.evaluate(
      async ([home, paths]) => {
        const documents = new Map();
        const load = (url) => {
          const parse = async (response) =>
            response.ok &&
            new DOMParser().parseFromString(url.endsWith('.zip') ? '' : await response.text(), 'text/html');
          if (!documents.has(url)) documents.set(url, fetch(url).then(parse));
          return documents.get(url);
        };
        const found = { checked: 0, broken: [] };
        for (const path of paths) {
          const source = await load(home + path);
          const ids = [...source.querySelectorAll('[id]')].map(({ id }) => id);
          if (new Set(ids).size < ids.length) found.broken.push(`${path}: an id is used twice`);
          for (const element of source.querySelectorAll('[href]:not([rel=canonical]), [src]')) {
            // An incident's source is the one kind of link that leaves the site.
            if (element.matches('.incident a[href^="https://"]')) continue;
            const link = new URL(element.getAttribute('href') ?? element.getAttribute('src'), home + path);
            const target = link.href.startsWith(home) && (await load(link.origin + link.pathname));
            const takesAnchor = !link.hash || target?.getElementById?.(link.hash.slice(1));
            if (!target || !takesAnchor) found.broken.push(`${path}: ${link}`);
            found.checked++;
          }
        }
        return found;
      },
      [root, notebookPages()],
    );
    expect(broken).toEqual([]);
    expect(checked).toBeGreaterThan(200);
  });
}

test('technical mode opens the references, shows raw calls, and is remembered', async ({
  watch: page,
  subPathSite,
}) => {
  await open(page, `${subPathSite}${LESSON[2]}#revisions`);
  await expect(page.locator('details[data-reference][open]')).toHaveId('revisions');
  await click(cell(page, 'product'), 'Run');
  await expect(cell(page, 'product')).not.toContainText('Raw response');
  await page.getByRole('switch').click();
  await expect(cell(page, 'product')).toContainText('"value": 9716');

  await open(page, subPathSite + LESSON[5]);
  await expect(page.getByRole('switch')).toBeChecked();
  await expect(page.locator('details[data-reference]:not([open])')).toHaveCount(0);
  await page.getByRole('switch').click();
  await expect(page.locator('details[data-reference][open]')).toHaveCount(0);
});

test('the reference page holds every lesson’s references', async ({ request, site }) => {
  const read = async (path) => (await request.get(site + path)).text();
  const lessons = (await Promise.all(Object.values(LESSON).map(read))).join('');
  const ids = (html, pattern) => [...html.matchAll(pattern)].map((match) => match[1]);
  const inLessons = ids(lessons, /<details class="reference" id="([^"]+)"/g);
  expect(inLessons.length).toBeGreaterThan(10);
  expect(ids(await read('reference/'), /<h3 id="([^"]+)"/g)).toEqual(inLessons);
});

test('a printed lesson has its references open and its cells as they stand', async ({ page, site }) => {
  await open(page, site + LESSON[2]);
  await click(cell(page, 'product'), 'Run');
  await page.evaluate(() =>
    addEventListener('beforeprint', () =>
      Object.assign(window, {
        closedInPrint: document.querySelectorAll('details[data-reference]:not([open])').length,
      }),
    ),
  );
  await page.pdf();
  expect(await page.evaluate(() => window.closedInPrint)).toBe(0);
  await expect(page.locator('details[data-reference][open]')).toHaveCount(0);
  await page.emulateMedia({ media: 'print' });
  await expect(cell(page, 'product').locator('[data-observation]')).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Course' })).toBeHidden();
});

test('a click and typing that come before the cell is live are not lost', async ({ page, site }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.goto(site + LESSON[2], { waitUntil: 'commit' });
  await cell(page, 'product').getByRole('textbox', { name: 'b', exact: true }).fill('2');
  await click(cell(page, 'product'), 'Run');
  release();
  await expect(cell(page, 'product').locator('[data-observation]')).toContainText('694');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the prose, the references and each cell’s first state show', async ({ page, site }) => {
    await page.goto(site + LESSON[4]);
    await expect(cell(page, 'payment')).toContainText('Pay $40 for order A-17');
    await page.getByText('Backoff: how long').click();
    await expect(page.getByText('exponential backoff with jitter')).toBeVisible();
  });
});
