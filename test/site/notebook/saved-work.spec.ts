import { readFileSync } from 'node:fs';
import { expect, expectAccessible, open, test } from '../../support/browser.ts';
import { cell, click, LESSON } from '../../support/pages.ts';

const KEY = 'tools-and-evidence:';
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const plant = (page, records) => page.evaluate((all) => Object.assign(localStorage, all), records);
const upload = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'work.json', mimeType: 'application/json', buffer: Buffer.from(text) });
const notices = (page) => page.locator('[data-notices] p');

test('work survives a reload, shows on the home page, and can be reset and brought back', async ({
  watch: page,
  site,
}) => {
  await open(page, site + LESSON[2]);
  await click(cell(page, 'product'), 'Run');
  await cell(page, 'quoted').getByLabel('The call as JSON').fill('{"half typed');
  const question = page.getByRole('group', { name: /divide 12 by 0/ });
  await click(question, 'The schema gate.');
  await expect(question.getByRole('status')).toContainText('Not quite. Zero is a perfectly good number');

  await open(page, site);
  await expect(page.locator('[data-slug=one-complete-call]')).toContainText('2 of 5');
  await page.getByRole('link', { name: 'Continue lesson 2' }).click();
  await expect(page).toHaveURL(/one-complete-call\/#/);
  await expect(cell(page, 'learning')).toContainText('9,716');
  await expect(cell(page, 'quoted').getByLabel('The call as JSON')).toHaveValue('{"half typed');
  await expect(question.getByRole('button', { pressed: true })).toHaveText('The schema gate.');

  await click(page, 'Reset this lesson');
  await expect(page.locator('[data-observation], [data-question] [aria-pressed=true]')).toHaveCount(0);
  await click(page, 'Undo');
  await expect(cell(page, 'learning')).toContainText('9,716');
});

for (const isTechnical of [false, true]) {
  test(`on a reload, every cell has its height before its work is back (technical: ${isTechnical})`, async ({
    page,
    site,
  }) => {
    const heights = () =>
      page.locator('.cell').evaluateAll((cells) => cells.map((each) => each.offsetHeight));
    await open(page, site + LESSON[2], { folded: true });
    if (isTechnical) await page.getByRole('switch').click();
    await click(cell(page, 'product'), 'Run');
    await expect(cell(page, 'learning')).toContainText('9,716');

    if (isTechnical) await expect(cell(page, 'product')).toContainText('on the wire');
    const before = await heights();

    // Each script waits at a gate, so the page can be measured at every stage of its loading.
    const gates = [];
    await page.route('**/*.js', (route) => gates.push(route));
    await page.reload({ waitUntil: 'commit' });
    await page.getByRole('contentinfo').waitFor();
    const isRestored = () =>
      page.evaluate(() => !document.querySelector('[data-waits]:not([data-live]), [aria-busy]'));
    do {
      expect(await heights()).toEqual(before);
      await gates.shift()?.continue();
    } while (!(await isRestored()));
    expect(await heights()).toEqual(before);
  });
}

test('a cell whose work came from a file is not shown in its first state meanwhile', async ({
  page,
  site,
}) => {
  await page.goto(`${site}work/`);
  await upload(page, readFileSync('test/site/notebook/fixtures/format-1.json'));
  await click(page, 'Replace my work with this file');
  await page.getByText('Imported work.json').waitFor();
  await page.route('**/*.js', () => {});
  await page.goto(site + LESSON[3], { waitUntil: 'commit' });
  await expect(page.locator('#cell-judge')).toBeVisible();
  expect(await cell(page, 'judge').isVisible()).toBe(false);
});

test('two tabs keep each other’s work', async ({ context, page, site }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, site + LESSON[2]);
  await click(cell(page, 'product'), 'Run');
  await click(cell(other, 'quoted'), 'Run');
  for (const tab of [page, other])
    await expect(tab.locator(':is(#cell-product, #cell-quoted) [data-observation]')).toHaveCount(2);
});

for (const [fault, script] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('no', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('no', 'QuotaExceededError');
    };
  },
})) {
  test(`with storage ${fault}, everything works and says so once`, async ({ watch: page, site }) => {
    await page.addInitScript(script);
    await open(page, site + LESSON[2]);
    await click(cell(page, 'product'), 'Run');
    await click(cell(page, 'learning'), 'Train one step');
    await expect(cell(page, 'learning')).toContainText('w = 24');
    await expect(notices(page)).toHaveText([/will not be kept/]);
  });
}

test('bad records are set aside, good ones open, and an outdated answer is not shown', async ({
  watch: page,
  site,
}) => {
  const bad = [
    '{"version":1,"da',
    '{"version":9,"data":{"draft":"from the future"}}',
    '{"version":1,"data":{"preset":"success","moves":7}}',
  ];
  await open(page, `${site}404.html`);
  await plant(page, {
    [`${KEY}cell:one-complete-call/learning`]: bad[0],
    [`${KEY}cell:one-complete-call/product`]: bad[1],
    [`${KEY}trial:one-complete-call/product`]: bad[2],
    [`${KEY}cell:one-complete-call/quoted`]: '{"version":1,"data":{"draft":"still here"}}',
    [`${KEY}answer:one-complete-call/next-day`]: '{"version":1,"data":{"question":"older","choice":1}}',
  });
  await open(page, site + LESSON[2]);
  await expect(notices(page)).toHaveText([/set aside/]);
  await expect(cell(page, 'quoted').getByLabel('The call as JSON')).toHaveValue('still here');
  await expect(page.locator('[data-question] [aria-pressed=true]')).toHaveCount(0);
  await click(cell(page, 'product'), 'Try other numbers', 'Run');
  await click(cell(page, 'learning'), 'Train one step');
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(bad));

  await open(page, `${site}work/`);
  await expect(page.getByRole('main')).toContainText('Set aside: 3 records');
  await expect(page.getByRole('main')).toContainText('The question has changed');
});

test('a file of format 1 opens whole, and exports with its records', async ({ watch: page, subPathSite }) => {
  const fixture = readFileSync('test/site/notebook/fixtures/format-1.json', 'utf8');
  await open(page, `${subPathSite}work/`);
  await upload(page, fixture);
  const main = page.getByRole('main');
  // Even an empty notebook is asked first: it may be an instructor's.
  await expect(main).toContainText('You are looking at work.json');
  expect(await stored(page)).toEqual({});
  await click(page, 'Replace my work with this file');
  for (const text of [
    'Imported work.json',
    'Timeout: passed. Old receipt: not passed.',
    '3 of 8 responses judged rightly.',
    '2 of 3 worlds passed.',
    '2 of 10 mystery cases passed.',
    'Under earlier rules: 1 of 1 customers',
    'The school trip: ungraded until it is run again.',
    '8 of 16 trials passed.',
    '<b>Run the tests</b>',
  ]) {
    await expect(main).toContainText(text);
  }
  await expect(main).not.toContainText(/Set aside/);
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Export to a file')]);
  const { entries } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(Object.keys(entries)).toEqual(expect.arrayContaining(Object.keys(JSON.parse(fixture).entries)));
  expect(entries['cell:failure-driven-recovery/mystery'].kept.others[0].report.score).toBe(0.2);
  expect(Object.keys(await stored(page))).toContain('tools-and-evidence/courses/tools/:place');
  await open(page, subPathSite + LESSON[2]);
  await expect(cell(page, 'learning')).toContainText('w = 24');
});

test('an import is regraded, a wrong one changes nothing, and resetting everything asks first', async ({
  watch: page,
  site,
}) => {
  await open(page, site);
  await click(cell(page, 'first-trial'), 'Run');
  await open(page, `${site}work/`);
  const before = await stored(page);
  const main = page.getByRole('main');

  await upload(page, ' '.repeat(5_000_001));
  await expect(main).toContainText('over the limit of 5 MB');
  await upload(page, '{"name":"package"}');
  await expect(main).toContainText('not a file that this course exported');
  const entries = {
    'cell:failure-driven-recovery/lab': { stopped: [{ preset: 'outage', moves: [{ stop: 'complete' }] }] },
    'progress:failure-driven-recovery/lab': { done: true, score: 1, summary: 'Outage: passed.' },
  };
  await upload(page, JSON.stringify({ format: 'tools-and-evidence-work', version: 1, entries }));
  await expect(main).toContainText('Outage: not passed.');
  expect(await stored(page)).toEqual(before);

  await click(page, 'Replace my work with this file');
  expect((await stored(page))[`${KEY}progress:failure-driven-recovery/lab`]).toContain('"score":0');
  await click(page, 'Reset everything', 'Keep it');
  await expect(main).toContainText('Outage: not passed.');
  await click(page, 'Reset everything');
  await Promise.all([page.waitForEvent('download'), click(page, 'Export it first')]);
  await click(page, 'Erase it for good');
  await expect(main).not.toContainText('Outage');
  await expect(page.getByRole('button', { name: 'Bring my work back' })).toHaveCount(0);
  expect(await stored(page)).toEqual({});
});

test('a lesson migrates the release’s storage, and a step added since un-finishes nothing', async ({
  watch: page,
  site,
}) => {
  await open(page, `${site}404.html`);
  await plant(page, JSON.parse(readFileSync('test/saved/fixtures/storage.json', 'utf8')));
  await open(page, site + LESSON[4]);
  await expect(cell(page, 'payment')).toContainText('3 of 3 worlds passed');
  await expect(cell(page, 'mystery')).toContainText('3 of 10');
  await page.route(site, async (route) => {
    const html = await (await route.fetch()).text();
    const body = html.replace(
      /((?:cells|added)(&#34;|&quot;|"):\[)(\]?)/g,
      (_, start, quote, end) => `${start}${quote}a/new${quote}${end || ','}`,
    );
    expect(body).not.toBe(html);
    await route.fulfill({ body, contentType: 'text/html' });
  });
  await open(page, site);
  await expect(page.locator('[data-count]')).toHaveText(Array(5).fill('Finished'));
});
