// What a reader has to compare or edit stays legible on a narrow touch screen.
import { expect, open, test } from '../support/browser.ts';
import { cell, click, LESSON } from '../support/pages.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test('the editor wraps a long expression, and leaves its text alone', async ({ page, site }) => {
  await open(page, site + LESSON[1]);
  const code = cell(page, 'code');
  const starter = await code.getByRole('textbox').inputValue();
  expect(starter).toContain('history.at(-1)?.observation');
  await code.getByRole('textbox').focus();
  const scroller = code.locator('.cm-scroller');
  await expect.poll(() => scroller.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  expect((await code.locator('.cm-line').allTextContents()).join('\n')).toBe(starter);
});

test('Inspect gives a long task the full width, and the time in the task’s own terms', async ({
  page,
  site,
}) => {
  await open(page, site + LESSON[3]);
  const weather = cell(page, 'weather');
  await click(weather, 'Start the round', 'Inspect');
  const time = /^2031-03-09 \d\d:\d\d UTC$/;
  await expect(weather.locator('[data-observation]').getByText(time).first()).toBeVisible();
  const laidOut = weather.getByRole('region', { name: /side by side/ }).first();
  await expect(laidOut.getByText(time)).toBeVisible();
  const [label, task] = await Promise.all(
    ['The task', 'Get the weather'].map((text) => laidOut.getByText(text).boundingBox()),
  );
  expect(task.x).toBe(label.x);
});
