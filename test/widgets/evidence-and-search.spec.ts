import { expect, expectAccessible, expectNoSidewaysScroll, open, press, test } from '../support/browser.ts';
import { playEmptySearch } from '../support/main-path/empty-search.ts';
import { playEvidenceCheck } from '../support/main-path/evidence-check.ts';
import { cell, LESSON } from '../support/pages.ts';

test('evidence-check marks the wrong line once it is judged, and deals more without the lesson’s two', async ({
  watch: page,
  site,
}) => {
  await open(page, site + LESSON[3]);
  const judge = cell(page, 'judge');
  await expect(judge.locator('[data-wrong]')).toHaveCount(0);
  await press(judge, 'revision 1');
  await expect(judge.locator('[data-outcome=fail]')).toBeFocused();
  await expect(judge.locator('[data-outcome=fail]')).toContainText(
    /asked for 347 \+ 28.*fails the task check/,
  );
  await expect(judge.locator('[data-wrong]')).toHaveAccessibleName('request wrong 347 + 28');
  await press(judge, 'Reset');

  await playEvidenceCheck(judge);
  await expect(judge).toContainText('5 of 5 everyday receipts judged rightly.');
  await expectNoSidewaysScroll(page);
  await press(judge, 'Try five more');
  await expect(judge).toContainText('Receipt 3 of 7');
});

test('empty-search refuses “no” after an empty search, and finds the notice in a wider scope', async ({
  watch: page,
  site,
}) => {
  await open(page, site + LESSON[3]);
  const search = cell(page, 'search');
  await expect(search).not.toContainText('batch 14');
  await press(search, 'Run');
  await expect(search.locator('[data-observation]')).toContainText('"Heron recall" in manuals');
  await press(search, '“No, never.”');
  await expect(search.locator('[data-outcome=fail]')).toContainText(
    'You never searched the help pages or the notices',
  );

  await press(search, 'Try again');
  await playEmptySearch(search);
  await expect(search).toContainText('batch 14');
  await expect(search.locator('[data-outcome=pass]')).toBeFocused();
  await expect(search).not.toContainText(/score|of 4/);
  await press(cell(page, 'judge'), 'value 375');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 800 } });

  test('a double tap on “Next receipt” judges nothing', async ({ page, site }) => {
    await open(page, site + LESSON[3]);
    const judge = cell(page, 'judge');
    await press(judge, /^request/);
    const next = judge.getByRole('button', { name: 'Next receipt' });
    await next.scrollIntoViewIfNeeded();
    await next.tap({ trial: true });
    // Whatever the layout, the second tap must land on a judgement for this to show anything.
    await page.addStyleTag({
      content:
        '#cell-judge .te-exhibit > .te-row > button::after { content: ""; position: absolute; inset: 0 }',
    });
    const { x, y } = await next.boundingBox();
    await Promise.all([page.touchscreen.tap(x + 20, y + 20), page.touchscreen.tap(x + 24, y + 22)]);
    await expect(judge).toContainText('Receipt 2 of 7');
    await expect(judge.locator('[data-outcome]')).toHaveCount(0);
    await expect(judge.locator('.te-exhibit')).toBeInViewport({ ratio: 1 });
  });
});
