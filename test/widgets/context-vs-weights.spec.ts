import { expect, expectAccessible, expectNoSidewaysScroll, open, press, test } from '../support/browser.ts';
import { savedReport } from '../support/code.ts';
import { cell, click, LESSON } from '../support/pages.ts';

test('the toy model learns from the call that was run, and keeps its weight when that changes', async ({
  watch: page,
  site,
}) => {
  await open(page, site + LESSON[2]);
  const [call, toy] = [cell(page, 'product'), cell(page, 'learning')];
  const answer = toy.locator('.te-toy-answer');
  for (const name of ['Run the call', 'Add to context']) await press(toy, name);
  await expect(call.locator('[data-observation]')).toContainText('9,716');
  await expect(answer).toContainText('9,716 right');
  await expect(toy).toContainText('w = 20');
  for (const name of ['Train one step', 'New conversation']) await press(toy, name);
  await expect(answer).toContainText('8,328 closer: off by 1,388');
  await expect(toy).toContainText('You have seen both.');
  await expect(toy.getByRole('img', { name: /lowest at a weight of 28. The weight is 24/ })).toBeVisible();
  // The ball has rolled down the bowl from where it was, and not past the bottom.
  const [was, ball, bottom] = await Promise.all(
    [toy.locator('.te-toy-past'), toy.locator('g > circle'), toy.getByText('no loss at 28')].map((each) =>
      each.boundingBox(),
    ),
  );
  expect([ball.x > was.x, ball.y > was.y, ball.x < bottom.x + bottom.width / 2]).toEqual([true, true, true]);
  await expect(toy).not.toContainText('3,853,088');
  await page.getByRole('switch', { name: 'Technical mode' }).click();
  await expect(toy).toContainText('loss 3,853,088, gradient −963,272, weight 20 → 24');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await click(call, 'Try other numbers', 'Run');
  await expect(toy).toContainText('w = 24');
  await press(toy, /^Start again with/);
  await expect(toy).toContainText('w = 20');
  const value = await call.locator('.te-figure').first().innerText();
  expect(value).not.toBe('9,716');
  await expect(toy.locator('[data-observation]')).toContainText(value);
  expect(await savedReport(page, 'one-complete-call/learning')).toMatchObject({ done: true });
});
