import { evidenceRound } from '../../src/core/worlds/evidence/round.ts';
import { failing } from '../core/runtime/calls.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  press,
  tabTo,
  test,
} from '../support/browser.ts';
import { cell, LESSON } from '../support/pages.ts';

test('evidence-check hides the checks until a judgement, and passes only a round judged rightly', async ({
  watch: page,
  site,
}) => {
  await open(page, site + LESSON[3]);
  const judge = cell(page, 'judge');
  await expect(judge.locator('[data-check]')).toHaveCount(0);
  await press(judge, 'Accept it');
  await expect(judge.locator('[data-outcome=fail]')).toContainText(
    'It fails the task check. This answers 347 + 28',
  );
  await press(judge, 'Reset');

  await press(judge, /^Fails task/);
  const saved = await page.evaluate(() =>
    localStorage.getItem('tools-and-evidence:cell:checking-beyond-format/judge'),
  );
  for (const { attempt } of evidenceRound(JSON.parse(saved).data.round.seed).slice(1)) {
    await press(judge, 'Next case');
    expect(await judge.locator('.te-exhibit').innerHTML()).not.toMatch(/malformed|stale|lagging|wrong|fail/);
    const [check] = failing(attempt);
    await press(judge, check ? new RegExp(`^Fails ${check}`) : 'Accept it');
  }
  await expect(judge).toContainText('8 of 8 responses judged rightly.');
  await press(judge, 'See the summary');
  await expect(judge.getByRole('region', { name: 'Round summary' })).toContainText('That passes the round');
  await expectNoSidewaysScroll(page);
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
  await tabTo(search.getByLabel('notices'));
  await page.keyboard.press('Space');
  await page.keyboard.press('Shift+Enter');
  await expect(search).toContainText('batch 14');
  await press(search, '“Yes, it has.”');
  await expect(search.locator('[data-outcome=pass]')).toBeFocused();
  await press(cell(page, 'judge'), /^Fails format/);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 800 } });

  test('a double tap on “Next case” judges nothing, and the round carries on further down', async ({
    page,
    site,
  }) => {
    await open(page, site + LESSON[3]);
    const judge = cell(page, 'judge');
    await press(judge, /^Fails task/);
    const next = judge.getByRole('button', { name: 'Next case' });
    await next.scrollIntoViewIfNeeded();
    await next.tap({ trial: true });
    // Whatever the layout, the second tap must land on a judgement for this to show anything.
    await page.addStyleTag({
      content:
        '#cell-judge .te-evidence-choices > :first-child::after { content: ""; position: absolute; inset: 0 }',
    });
    const { x, y } = await next.boundingBox();
    await Promise.all([page.touchscreen.tap(x + 20, y + 20), page.touchscreen.tap(x + 24, y + 22)]);
    await expect(judge).toContainText('Case 2 of 10');
    await expect(judge.locator('[data-outcome]')).toHaveCount(0);

    await press(judge, /^Fails provenance/);
    const rest = page.locator('#continued-judge');
    await expect(rest).toContainText('Case 3 of 10');
    await press(rest, 'Accept it');
    await expect(rest.locator('[data-outcome]')).toBeInViewport();
  });
});
