import { expect, expectAccessible, open, test } from '../support/browser.ts';
import { cell, click, LESSON } from '../support/pages.ts';

test('on a wide screen, the outline follows the reader and shows what is done', async ({
  watch: page,
  site,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(page, site + LESSON[1]);
  const outline = page.getByRole('navigation', { name: 'In this lesson' });
  expect(await outline.getByRole('link').allTextContents()).toEqual(
    await page.getByRole('article').getByRole('heading', { level: 2 }).allTextContents(),
  );
  await outline.getByRole('link', { name: 'A proposal is only text' }).click();
  await expect(outline.locator('[aria-current]')).toHaveText('A proposal is only text');
  await click(cell(page, 'loop'), 'Turn the runtime off', 'Step', 'Step', 'Step', 'Step');
  await expect(outline.getByRole('listitem').first().getByRole('img')).toHaveAccessibleName('Finished');
  await expect(outline).toContainText('1 of 4');
  await expect(outline.getByRole('list')).toBeInViewport({ ratio: 1 });
});

test('at 320 px, tables fit, and a cell’s head has room for a finger', async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  for (const path of ['reference/', 'teach/']) {
    await open(page, site + path);
    const spare = await page
      .locator('.scrolls')
      .evaluateAll((all) => all.map((each) => each.clientWidth - each.scrollWidth));
    expect(new Set(spare), path).toEqual(new Set([0]));
  }
  await open(page, site + LESSON[1]);
  await expect(page.getByRole('navigation', { name: 'In this lesson' })).toBeHidden();
  await expect(page.getByRole('link', { name: /^Embed this/ })).toHaveCount(0);
  expect(
    (await page.getByRole('link', { name: 'Link to cell 1.1' }).boundingBox()).height,
  ).toBeGreaterThanOrEqual(24);
  await expectAccessible(page);
});
