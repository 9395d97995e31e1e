import { expect, expectNoSidewaysScroll, open, press, tabTo, test } from '../support/browser.ts';
import { cell, click, LESSON } from '../support/pages.ts';

test('a slip is pointed at, can be sent as it is, and can be fixed', async ({ watch: page, site }) => {
  await open(page, site + LESSON[2]);
  const call = cell(page, 'product');
  const json = call.getByLabel('The call as JSON');
  const typed = '{“tool”:"calculator","arguments":{"operation":"multiply","a":347,"b":28,}}';
  await tabTo(json);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(typed);
  await expect(call.locator('mark')).toHaveText('“tool”');
  await page.keyboard.press('Shift+Enter');
  await expect(call.locator('[data-observation=invalid]')).toContainText('Line 1, column 2: a curly quote');
  await expect(json).toHaveValue(typed);
  for (const name of ['Fix it', 'Run', 'Inspect the response']) await press(call, name);
  await expect(call.getByRole('figure')).toContainText('6,940 + 2,776 = 9,716');

  await json.fill(`{"tool":"<img src=x onerror=alert(1)>${'w'.repeat(300)}","arguments":{}}`);
  await click(call, 'Run');
  await expect(call.locator('[data-observation]')).toContainText('<img src=x onerror=alert(1)>');
  await expect(call.locator('img')).toHaveCount(0);
  await expectNoSidewaysScroll(page);

  await json.fill('['.repeat(70_000));
  await click(call, 'Run');
  await expect(call.locator('[data-observation]')).toContainText('limit of 64 kB');
  expect((await json.inputValue()).length).toBe(70_000);
});

test('on a phone Run shares a screen with its outcome, and the split can be moved further down', async ({
  watch: page,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await open(page, site + LESSON[2]);
  const call = cell(page, 'product');
  await expect(call.getByLabel('The call as JSON')).toBeHidden();
  await call.getByRole('radio', { name: 'JSON' }).check();
  await expect(call.getByLabel('operation')).toBeHidden();
  await click(call, 'Run');
  for (const part of ['[data-observation]', '[data-run]', 'textarea'])
    await expect(call.locator(part)).toBeInViewport({ ratio: 0.99 });

  const checks = page.locator('#continued-product');
  await click(checks, 'Inspect the response');
  const split = checks.getByRole('slider');
  await split.press('ArrowLeft');
  await expect(checks.getByRole('figure')).toContainText('6,593 + 3,123 = 9,716');
  await split.scrollIntoViewIfNeeded();
  const [field, cut] = await Promise.all(
    ['.te-area-field', '.te-area-field i'].map((part) => checks.locator(part).boundingBox()),
  );
  expect((cut.x - field.x) / field.width).toBeCloseTo(19 / 28, 1);
  await split.click({ position: { x: 1, y: 40 } });
  await expect(checks.getByRole('figure')).toContainText('347 + 9,369 = 9,716');

  // Exploring does not take the cell's progress away.
  await click(call, 'Try other numbers');
  await open(page, site);
  await expect(page.locator('[data-slug=one-complete-call] [data-count]')).toContainText('1 of');
});

test('a reset can be undone after a reload and after more work', async ({ watch: page, site }) => {
  await open(page, site + LESSON[2]);
  const call = cell(page, 'product');
  await click(call, 'Run', 'Reset');
  await open(page, site + LESSON[2]);
  await call.getByLabel('operation').selectOption('add');
  await click(call, 'Run');
  await expect(call).toContainText('Restores your call, and what came of it.');
  await click(call, 'Bring my work back');
  await expect(call.locator('[data-observation]')).toContainText('9,716');
});
