import { expect, expectAccessible, expectNoSidewaysScroll, open, press, test } from '../support/browser.ts';
import { cell, LESSON } from '../support/pages.ts';

test('the agent reaches an answer with the runtime, and nothing without it', async ({
  watch: page,
  site,
}) => {
  await open(page, site + LESSON[1]);
  const loop = cell(page, 'loop');
  const prediction = page.locator('#cell-loop').getByRole('group');
  await press(prediction, 'A message that it timed out');
  for (let step = 0; step < 8; step++) await press(loop, 'Step');
  // One press too many leaves the ending on screen.
  await page.keyboard.press('Enter');
  await expect(loop.getByRole('listitem')).toContainText([
    'order 1042',
    'proposed',
    'timeout',
    'proposed',
    'delayed',
  ]);
  await expect(loop).toContainText('The predictor said “shipped”');
  await expect(prediction.getByRole('status')).toHaveText('Noted. Now find out.');

  await press(loop, 'Turn the runtime off');
  for (let step = 0; step < 4; step++) await press(loop, 'Step');
  await expect(loop.getByRole('status')).toContainText('Nothing comes back');
  await expect(loop.getByRole('listitem')).toHaveCount(2);
  await expect(page.locator('#cell-loop .settled')).toContainText(
    'You predicted “A message that it timed out”. Not so.',
  );
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('a made-up result reads like a real one, and only the history tells', async ({ watch: page, site }) => {
  await open(page, site + LESSON[1]);
  const pair = cell(page, 'made-up');
  const [a, b] = ['A', 'B'].map((name) => pair.getByRole('region', { name: `Conversation ${name}` }));
  expect((await a.textContent()).replace('Conversation A', 'Conversation B')).toBe(await b.textContent());
  await press(pair, 'A is made up');
  await expect(pair.locator('[data-outcome=fail]')).toContainText('A lucky guess');

  await press(pair, 'Reset');
  await press(pair, 'Show the runtime’s records');
  await expect(a.getByRole('listitem')).toHaveText([/timed out/, /jo@example.com/]);
  await expect(b.getByRole('listitem')).toHaveText([/find_address/, /send_email.*sent/]);
  await press(pair, 'A is made up');
  await expect(pair.locator('[data-outcome=pass]')).toContainText('In B, a call went to the mail tool');
  await expect(a).toContainText('by the model');
  await expectNoSidewaysScroll(page);
});
