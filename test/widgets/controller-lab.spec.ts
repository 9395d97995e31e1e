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
    await expect(lab).toContainText(/10 of \d+ passed/);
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

test('a mystery case is not named, on the page or in storage, until it has been played', async ({
  watch: page,
  site,
}) => {
  await open(page, site + LESSON[4]);
  const lab = cell(page, 'mystery');
  const names =
    /wrong.(operation|arithmetic)|invalid.arguments|old.receipt|planted.note|outage|success|goes well|data-check/i;
  await click(lab, 'Start the round');
  for (let index = 1; index <= 10; index++) {
    await expect(lab).toContainText(`Case ${index} of 10`);
    expect((await lab.innerHTML()) + (await page.evaluate(() => JSON.stringify(localStorage)))).not.toMatch(
      names,
    );
    await click(lab, 'Stop', 'Stop: complete');
    await expect(lab).toContainText('That was');
    if (index < 10) await click(lab, 'Next case');
  }
  await expect(lab).toContainText('2 of 10 mystery cases passed.');
});
