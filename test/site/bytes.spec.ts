// Bytes do not depend on the machine, so they are a test. docs/figures.md says where the budgets come from.
import { gzipSync } from 'node:zlib';
import { expect, open, test } from '../support/browser.ts';
import { LESSON } from '../support/pages.ts';

const MEDIAN_LESSON = 66_000;
const HEAVIEST_LESSON = 82_000;

test('a lesson with its widgets live stays within its budget', async ({ page, site }) => {
  const totals = [];
  for (const path of Object.values(LESSON)) {
    const bodies = [];
    const collect = (response) => bodies.push(response.body());
    page.on('response', collect);
    await open(page, site + path, { folded: true });
    await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
    await page.waitForLoadState('networkidle');
    page.off('response', collect);
    totals.push((await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0));
  }
  totals.sort((left, right) => left - right);
  expect(totals[0]).toBeGreaterThan(20_000);
  expect(totals[Math.floor((totals.length - 1) / 2)]).toBeLessThanOrEqual(MEDIAN_LESSON);
  expect(totals.at(-1)).toBeLessThanOrEqual(HEAVIEST_LESSON);
});
