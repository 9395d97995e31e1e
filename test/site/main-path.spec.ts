import { expect, open, test } from '../support/browser.ts';
import { MAIN_PATH, playPage } from '../support/main-path/index.ts';
import { offlineStatus } from './offline/steps.ts';

// Every returning reader has the service worker, and with it the shared form of the scripts.
test.use({ serviceWorkers: 'allow', viewport: { width: 390, height: 844 } });

const BLAME = /\b0 of \d+ (found|passed)|Not passed|Not quite|Not so\b|\bmissed\b|lucky|Misread/;
const CLASSROOM = /\b(seeds?|hand(ed)?[- ]in|graded?s?|marked|scored|pass mark)\b/i;

test('a reader who does as the prose directs finishes every lesson, and is blamed for nothing', async ({
  watch: page,
  site,
}) => {
  test.slow();
  await open(page, site, { folded: true });
  await expect(offlineStatus(page)).toContainText('Ready for offline use', { timeout: 60_000 });
  for (const step of MAIN_PATH) {
    const [path, plays] = step;
    await open(page, site + path, { folded: true });
    expect(await page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    const main = await page.locator('section.cell[id^=cell-]').evaluateAll((all) => all.map(({ id }) => id));
    expect(main).toEqual(Object.keys(plays).map((id) => `cell-${id}`));
    await playPage(page, step);
    const said = await page.getByRole('main').innerText();
    expect.soft(said.match(BLAME)?.[0], path).toBeUndefined();
    expect.soft(said.match(CLASSROOM)?.[0], path).toBeUndefined();
    await expect
      .soft(page.locator('[data-outcome=fail], [data-state=wrong], [data-state=noted]'))
      .toHaveCount(0);
  }
  await page.locator('[data-recap]').scrollIntoViewIfNeeded();
  await expect(page.locator('[data-recap]')).toContainText(
    /in (\d+) cases, and got \1 right. You answered 15 questions, 15 of them/,
  );
  await expect(page.locator('[data-recap] a')).toHaveCount(0);
  await open(page, site, { folded: true });
  await expect(page.locator('[data-slug] [data-count]')).toHaveText(Array(5).fill('Finished'));
  await expect(page.locator('[data-continue]')).toHaveText('Go to the finish');
});
