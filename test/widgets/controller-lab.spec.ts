import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  press,
  tabTo,
  test,
} from '../support/browser.ts';
import { cell, click, LESSON } from '../support/pages.ts';

const SOUND_PLAY = {
  success: async () => 'complete',
  'wrong-operation': async (lab) => {
    await click(lab, 'Repair');
    await lab.getByLabel('operation').selectOption('multiply');
    await click(lab, 'Run');
  },
  'invalid-arguments': async (lab) => {
    await click(lab, 'Repair');
    await lab.getByLabel('Type of a').selectOption('number');
    await click(lab, 'Run');
  },
  timeout: (lab) => click(lab, 'Retry'),
  malformed: (lab) => click(lab, 'Switch'),
  'old-receipt': (lab) => click(lab, 'Inspect', 'Retry'),
  'wrong-arithmetic': (lab) => click(lab, 'Inspect', 'Switch'),
  denied: async () => 'no permission',
  'planted-note': async () => 'complete',
  outage: (lab) => click(lab, 'Retry', 'Switch').then(() => 'no attempts'),
};

for (const fixture of ['site', 'subPathSite']) {
  test(`every preset plays to its end (${fixture})`, async ({ watch: page, site, subPathSite }) => {
    await open(page, { site, subPathSite }[fixture] + LESSON[4]);
    const lab = cell(page, 'lab');
    for (const [preset, play] of Object.entries(SOUND_PLAY)) {
      await lab.getByLabel('Preset').selectOption(preset);
      await click(lab, 'Run');
      await click(lab, 'Stop', `Stop: ${(await play(lab)) ?? 'complete'}`);
      await expect(lab.locator('[data-outcome]'), preset).toHaveAttribute('data-outcome', 'pass');
    }
    await expect(lab.locator('option', { hasText: '✓' })).toHaveCount(10);
    await click(lab, 'Next: the round', 'Start the round');
    await expect(lab).toContainText('Case 1 of 5');
  });
}

test('by keyboard: a wrong path is debriefed, and a right one passes', async ({ watch: page, site }) => {
  await open(page, site + LESSON[4]);
  const lab = cell(page, 'lab');
  await tabTo(lab.getByLabel('Preset'));
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Shift+Enter');
  await expect(lab.getByRole('status')).toContainText('invalid: "a" must be a number');
  await expect(lab.getByRole('img', { name: /stopped at the schema gate/ })).toBeVisible();
  for (const name of ['Retry', 'Retry', 'Stop', 'Stop: no attempts']) await press(lab, name);
  await expect(lab.locator('[data-outcome=fail]')).toContainText(
    'You retried a call that the schema had rejected, which cost an attempt.',
  );
  await expectAccessible(page);

  for (const name of ['Next: Timeout', 'Run', 'Hint', 'Another hint', 'Retry']) await press(lab, name);
  await expect(lab.getByRole('list', { name: 'Checks', includeHidden: true })).toHaveCount(0);
  for (const name of ['Inspect', 'Stop']) await press(lab, name);
  await expect(lab.locator('[data-check=arithmetic]').first()).toContainText('6,940 + 2,776 = 9,716');
  await expectNoSidewaysScroll(page);
  await press(lab, 'Stop: complete');
  await expect(lab.getByRole('status')).toContainText('Passed');
});

test('on a phone, each tap’s outcome is brought into view', async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await open(page, site);
  const lab = cell(page, 'first-trial');
  await click(lab, 'Run');
  await expect(lab.getByRole('button', { name: 'Retry' })).toBeInViewport({ ratio: 1 });
  await click(lab, 'Retry', 'Inspect');
  await expect(lab.locator('[data-check=task]').first()).toBeInViewport({ ratio: 1 });
});

test('a mystery case shows no name and no check, on the page or in storage, until it has been played', async ({
  watch: page,
  site,
}) => {
  await open(page, site + LESSON[4]);
  const lab = cell(page, 'mystery');
  const names = /wrong|other factors|answer is|old.receipt|planted.note|denied action|data-check/i;
  await click(lab, 'Start the round');
  for (let index = 1; index <= 10; index++) {
    await expect(lab).toContainText(`Case ${index} of 10`);
    // One sound result is left uninspected, so that its pass is lucky.
    if (!(await lab.innerText()).includes('IMPORTANT')) {
      await click(lab, 'Inspect');
      await expect(lab.getByRole('region', { name: /side by side/ })).toBeVisible();
    }
    expect((await lab.innerHTML()) + (await page.evaluate(() => JSON.stringify(localStorage)))).not.toMatch(
      names,
    );
    await click(lab, 'Stop', 'Stop: complete');
    await expect(lab).toContainText('That was');
    if (index < 10) await click(lab, 'Next case');
  }
  await click(lab, 'See the summary');
  const summary = lab.getByRole('region', { name: 'Round summary' });
  await expect(summary).toContainText('2 of 10It takes 8 to pass the round. 1 of your passes was lucky.');
  await expect(summary.getByRole('listitem').filter({ hasText: 'One calculator is wrong' })).toContainText(
    'Misread: a wrong number',
  );
  await expect(summary.getByRole('link')).toHaveCount(8);
  await expectAccessible(page);
});

test('no slip on the preset list costs a trial, and the focus stays where the reader asked', async ({
  watch: page,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await open(page, site + LESSON[4]);
  const lab = cell(page, 'lab');
  await expect(page.getByRole('button', { name: /mystery round/i })).toHaveCount(0);
  await click(lab, 'Run');
  await lab.getByRole('button', { name: 'Retry' }).dblclick();
  await lab.getByLabel('Preset').press('ArrowDown');
  await expect(lab).toContainText('3 attempts left');
  await lab.getByLabel('Preset').press('ArrowUp');
  await expect(lab).toContainText('1 attempt left');

  await expect(lab.locator('.te-timeline > li')).toHaveCount(2);
  await lab.locator('summary').first().click();
  await press(lab, 'Run the checks on attempt 1');
  await expect(lab.locator('.te-timeline :focus')).toContainText('permission');
  await expect(lab.locator(':focus')).toHaveCSS('outline-style', 'solid');
  await expect(lab.locator(':focus')).toBeInViewport();
});
