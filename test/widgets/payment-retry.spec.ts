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

test('a blind retry charges twice, and a key from the start charges once', async ({ watch: page, site }) => {
  await open(page, site + LESSON[4]);
  const payment = cell(page, 'payment');
  const ledger = payment.locator('.te-ledger', { hasText: 'Your world’s ledger' });
  for (const name of ['Pay', 'Pay again']) await press(payment, name);
  await expect(ledger).toHaveCount(0);
  for (const name of ['Stop', 'Stop: complete']) await press(payment, name);
  await expect(ledger.getByRole('listitem')).toHaveText(['charge-1 $40', 'charge-2 $40']);
  await expect(payment.locator('[data-outcome=fail]')).toContainText('2 charges');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await press(payment, 'Next world');
  await tabTo(payment.getByLabel('Send an idempotency key'));
  await page.keyboard.press('Space');
  for (const name of ['Pay', 'Check status', 'Pay again', 'Stop', 'Stop: complete', 'Next world', 'Pay'])
    await press(payment, name);
  await tabTo(payment.getByLabel('Amount in dollars'));
  await page.keyboard.type('41');
  await press(payment, 'Pay again');
  await expect(payment.locator('[data-observation=error]').first()).toContainText(
    'first used with another amount',
  );
  for (const name of ['Check status', 'Stop', 'Stop: complete']) await press(payment, name);
  await expect(ledger.getByRole('listitem')).toHaveText(['charge-1 $40']);
  await expect(payment).toContainText('2 of 3 worlds passed.');
});
