import { expect, expectAccessible, expectNoSidewaysScroll, open, test } from '../../support/browser.ts';

const results = (page) => page.locator('[data-search-results]').getByRole('link');
const status = (page) => page.getByRole('search').getByRole('status');

test('search opens from the keyboard, and a result opens the reference that holds it', async ({
  watch: page,
  subPathSite,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await open(page, `${subPathSite}workshop/`);
  expect(requests.filter((url) => url.includes('/find/'))).toEqual([]);

  // The dialog is held back until all of this has been typed.
  const typed = Promise.withResolvers();
  await page.route('**/find/box.js', (route) => typed.promise.then(() => route.continue()));
  await page.keyboard.type('/jitter');
  typed.resolve();
  await expect(page.getByRole('searchbox')).toHaveValue('jitter');
  await expect(status(page)).toHaveText('1 result for “jitter”.');
  await expect(results(page).locator('mark').first()).toHaveText('jitter');
  await page.keyboard.press('Enter');
  const reference = page.locator('details#backoff');
  await expect(reference).toHaveAttribute('open');
  await expect(reference).toBeInViewport();
  await expect(page).toHaveURL(`${subPathSite}lessons/failure-driven-recovery/#backoff`);

  await reference.locator('summary').click();
  await page.keyboard.press('Control+k');
  await page.getByRole('searchbox').fill('jitter');
  await results(page).click();
  await expect(reference).toHaveAttribute('open');

  const button = page.getByRole('button', { name: 'Search', exact: true }).first();
  await button.click();
  await page.getByRole('searchbox').fill('retries');
  await expect(status(page)).toHaveText(/^\d+ results for “retries”/);
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp']) await page.keyboard.press(key);
  await expect(results(page).nth(1)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button).toBeFocused();

  await page.locator('[data-widget]').getByRole('textbox').first().press('/');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the search page keeps its query in the address, and every query stays text', async ({
  watch: page,
  site,
}) => {
  await open(page, `${site}search/?q=time+out`);
  await expect(results(page).first()).toContainText('A timeout is not a no');
  await expect(page.getByRole('term')).toHaveText('timeout');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const box = page.getByRole('searchbox');
  await box.fill('astronaut');
  await expect(status(page)).toHaveText('No results for “astronaut”.');
  await expect(page.getByRole('search')).toContainText(
    /Searched: \d+ sections.*Not searched: the worked answer/,
  );
  await expect(page).toHaveURL(`${site}search/?q=astronaut`);

  await box.fill('<img src=x onerror=alert(1)>');
  await expect(status(page)).toHaveText('No results for “<img src=x onerror=alert(1)>”.');
  await box.fill('?!');
  await expect(status(page)).toContainText('Punctuation by itself is not searched');
  await box.fill('call '.repeat(2000));
  await expect(status(page)).toContainText('more than 200 characters');
  await box.fill('');
  await expect(status(page)).toContainText('Ask a question');
});

test('a question that no section wholly matches finds the nearest, and says so', async ({ page, site }) => {
  await open(page, `${site}search/?q=why did my astronaut get charged twice`);
  await expect(status(page)).toContainText('No section has “astronaut”.');
  await expect(results(page).first()).toContainText('A timeout is not a no');
});

test('a result opens the folded cell that holds it, and the help is in view when it is reached', async ({
  page,
  site,
}) => {
  for (const [query, target] of [
    ['mystery round', 'details#cell-mystery[open]'],
    ['save my work', '#saved-work'],
  ]) {
    await open(page, `${site}search/?q=${query}`);
    await results(page).first().click();
    await page.locator('[data-live], .work h2').first().waitFor();
    await expect(page.locator(target)).toBeInViewport();
  }
});

test('a search that could not load says so, and works on another try', async ({ page, site }) => {
  // Before the page opens: a route added later can lose the race with the import.
  await page.route('**/find/box.js', (route) => route.abort());
  await page.route('**/find/index.js*', (route) => route.abort());
  await open(page, `${site}reference/`);
  await page.keyboard.press('/');
  await expect(page.getByText('Search did not load.')).toBeVisible();

  await page.keyboard.press('/');
  await page.getByRole('searchbox').fill('timeout');
  await expect(status(page)).toContainText('The search index did not load, so nothing was searched.');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(results(page).first()).toContainText('A timeout is not a no');
  await expectAccessible(page);
});
