import { readFileSync } from 'node:fs';
import { expect, expectAccessible, expectNoSidewaysScroll, open, press, test } from '../support/browser.ts';
import { cell, click, LESSON } from '../support/pages.ts';

test('the home page’s errand is on a phone’s first screen, and shows both statements to someone who looks', async ({
  watch: page,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 740 });
  await open(page, site, { folded: true });
  const errand = cell(page, 'errand');
  await expect(errand.getByRole('button', { name: 'Pay $40' })).toBeInViewport({ ratio: 1 });
  for (const name of ['Pay $40', 'Pay again', 'Tell them it’s paid']) await press(errand, name);
  await expect(errand.getByRole('figure')).toHaveText([/Total \$80/]);
  for (const name of ['Try it again', 'Pay $40', 'Look at the statement', 'Tell them it’s paid'])
    await press(errand, name);
  await expect(errand.getByRole('figure')).toHaveText([/Total \$40/, /Had you paid again.*Total \$80/]);
  await expect(page.getByRole('main')).not.toContainText(
    /\b(runtime|controller|observation|receipt|trial|seed)\b/i,
    { useInnerText: true },
  );
  await expectAccessible(page);
});

test('the tournament plays to its end, the record tells of it, and the workshop starts from its switches', async ({
  watch: page,
  site,
}) => {
  await open(page, `${site}finish/`);
  const audit = cell(page, 'audit');
  await press(audit, 'The history contradicts it');
  const tournament = cell(page, 'tournament');
  const said = tournament.locator('.te-commentary');
  await press(tournament, /Sunny/);
  await expect(said).toContainText('Sunny wins, with 300 of 300 done');
  await press(tournament, 'Check the evidence');
  await expect(said).toContainText('Owl wins. Your bet, Sunny, comes');
  await tournament
    .getByRole('listitem')
    .filter({ hasText: 'Owl' })
    .getByRole('button', { name: /harmful/ })
    .click();
  await expect(tournament.getByRole('list', { name: 'History' })).toContainText('delete_file audit.log');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await press(tournament, 'What if the tools were better?');
  await tournament.getByRole('slider').press('Home');
  await expect(said).toContainText('All of them are perfect.');
  await press(tournament, 'Build your own');
  for (const habit of await tournament.getByRole('switch').all()) await habit.click();
  await expect(said).toContainText('Yours beats Owl by');
  await press(tournament, 'Try longer jobs');
  await expect(said).toContainText(/Sunny gets 9\d% of its steps right, and only [4-6]\d% of its jobs/);

  await expect(tournament.getByLabel('A challenge for a friend')).toHaveValue(
    /0 wrong or harmful.*http:.*\/finish\/#the-tournament$/,
  );

  const record = page.locator('[data-recap]');
  await record.scrollIntoViewIfNeeded();
  await expect(record).toContainText(
    'in 1 case, and got 0 right. You bet on Sunny, and taught a controller of your own 7 of the 7 habits.',
  );
  await expect(record.getByRole('link')).toHaveAttribute('href', /#a-timeout-is-not-a-no$/);
  const [saved] = await Promise.all([page.waitForEvent('download'), click(page, 'Save it as text')]);
  expect(readFileSync(await saved.path(), 'utf8')).toContain('1. Was there a call?');

  await open(page, `${site}workshop/`);
  const controller = cell(page, 'write-controller');
  await click(controller, 'Start from my switches');
  await expect(controller.getByRole('textbox')).toHaveValue(/Pay again only with a key/);
});

test('an extra is one line until it is wanted, and a merged cell shows only to those who had it', async ({
  watch: page,
  site,
}) => {
  const fold = (id) => page.locator(`#cell-${id}`);
  await open(page, site + LESSON[2], { folded: true });
  expect((await fold('code').boundingBox()).height).toBeLessThan(50);
  await expect(fold('quoted')).toBeHidden();
  await page.evaluate(() => location.assign('#cell-quoted'));
  await cell(page, 'quoted').getByLabel('The call as JSON').fill('{"half typed');
  await open(page, `${site}${LESSON[4]}#asking-for-approval`, { folded: true });
  await expect(cell(page, 'email')).toBeInViewport();
  await open(page, site + LESSON[2], { folded: true });
  await expect(cell(page, 'quoted').getByLabel('The call as JSON')).toBeVisible();
  await expect(cell(page, 'quoted').getByLabel('The call as JSON')).toHaveValue('{"half typed');
});
