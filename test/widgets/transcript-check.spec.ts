import { KINDS } from '../../src/core/transcript/findings.ts';
import { call, longRun, result, writers } from '../core/transcript/runs.ts';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  press,
  tabTo,
  test,
  widget,
} from '../support/browser.ts';

test('by keyboard: an example, a transcript that cannot be read, and one of your own', async ({
  watch: page,
  site,
}) => {
  await open(page, `${site}workshop/`);
  const check = widget(page, 'transcript-check');
  const box = check.getByRole('textbox', { name: 'Transcript' });
  const steps = check.getByRole('list', { name: 'Timeline' }).getByRole('listitem');

  await tabTo(box);
  await page.keyboard.insertText("[{'role': 'user'}]");
  await page.keyboard.press('Shift+Enter');
  await expect(check.getByRole('status')).toContainText(/Not checked.*Line 1, column 3.*Python repr/);
  await expectAccessible(page);

  await press(check, 'Dinner for six');
  await expect(check.locator('[data-tie="from"] mark')).toContainText('need a deposit');
  await expect(check.locator('[data-tie="to"] mark')).toHaveText('Your table is booked.');
  await expectAccessible(page);

  await press(check, 'A slow refund');
  await expect(check.getByRole('status')).toHaveText(
    '3 calls, 3 answered. 2 findings: 1 the agent’s and 1 a tool’s.',
  );
  await expect(steps).toHaveCount(8);
  await press(check, 'Retry after a timeout 1');
  await expect(steps).toHaveText([/Call 3 · refund.*repeats call 2.*effects/, /Observation 3/]);
  await expect(steps.getByRole('link')).toHaveAttribute(
    'href',
    /\/lessons\/failure-driven-recovery\/#a-timeout-is-not-a-no$/,
  );
  await press(check, 'Put my text back');
  await expect(box).toHaveValue("[{'role': 'user'}]");

  const markup = '<img src=x onerror=alert(1)>';
  const long = `${'private'.repeat(40)} the end`;
  await tabTo(box);
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.insertText(
    JSON.stringify([
      ...writers.anthropic([
        [call('a', markup), call('b')],
        [result('a', long, true), result('c')],
      ]),
      { type: 'checkpoint' },
    ]),
  );
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await press(check, 'Check');
  await expect(steps).toHaveText([
    /<img src=x/,
    /Nothing came back/,
    /Observation 1 · error/,
    /Orphan result/,
  ]);
  await expect(check).toContainText('Skipped 1 item of an unknown kind: “checkpoint”');
  await expect(check.locator('img')).toHaveCount(0);
  await press(check, 'More');
  await expect(steps.nth(2)).toContainText(long);
  expect(requests).toEqual([]);
  expect(
    await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, location.href])),
  ).not.toContain('private');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await press(check, 'Reset');
  await expect(steps).toHaveCount(0);
  await expect(box).toHaveValue('');
});

test('a picked file, a dropped file and a paste of 10,000 calls', async ({ watch: page, site, context }) => {
  await open(page, `${site}workshop/`);
  const check = widget(page, 'transcript-check');
  const status = check.getByRole('status');
  const text = JSON.stringify(writers.mcp([[call(1)], [result(1, 'Zürich ☀')]]));

  const choosing = page.waitForEvent('filechooser');
  await check.getByRole('button', { name: 'Choose a file' }).click();
  await (await choosing).setFiles({
    name: 'run.json',
    mimeType: 'application/json',
    buffer: Buffer.from(`\ufeff${text}\r\n`, 'utf16le'),
  });
  await expect(check).toContainText(/run\.json · MCP.*No findings.*Zürich ☀/);

  const drop = async (...sizes) => {
    const dataTransfer = await page.evaluateHandle((sizes) => {
      const transfer = new DataTransfer();
      for (const size of sizes) transfer.items.add(new File([new Uint8Array(size)], 'big.json'));
      return transfer;
    }, sizes);
    await check.getByRole('textbox').dispatchEvent('drop', { dataTransfer });
  };
  await drop(21 * 2 ** 20);
  await expect(status).toContainText('20 MB');
  await drop(1, 1);
  await expect(status).toContainText('one file at a time');

  await context.grantPermissions(['clipboard-write']);
  await page.evaluate((run) => navigator.clipboard.writeText(run), longRun(10_000));
  await check.getByRole('textbox').press('ControlOrMeta+V');
  await expect(status).toContainText('10,000 calls, 10,000 answered. 2,000 findings');
  await check.getByRole('button', { name: 'Check', exact: true }).click();
  await check.getByRole('button', { name: 'Last' }).click();
  const steps = check.getByRole('list', { name: 'Timeline' }).getByRole('listitem');
  await expect(steps.last()).toContainText('Observation 10,000');
  await expect(steps).toHaveCount(50);
});

test('a long run opens on a list of its findings, and each leads to its step and back', async ({
  watch: page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, `${site}workshop/`);
  const check = widget(page, 'transcript-check');
  await check.getByRole('textbox').fill(longRun(100));
  await press(check, 'Check');
  const findings = check.getByRole('list', { name: 'Findings' }).getByRole('button');
  const visited = check.locator('li[aria-current]');
  await expect(findings).toHaveCount(8);
  await press(check, 'List the other 12');
  await expect(findings).toHaveCount(20);

  for (let visit = 0; visit < 2; visit += 1) {
    await findings.nth(9).press('Enter');
    await expect(visited).toContainText(/Call 92 .*repeats call 91/);
    await expect(visited).toBeFocused();
    await expect(visited).toBeInViewport();
    await press(check, 'Back to the findings');
    await expect(findings.nth(9)).toBeFocused();
    await expect(findings.nth(9)).toBeInViewport();
    if (visit === 0) await press(check, 'First');
  }
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await press(check, 'Error result 10');
  await expect(findings).toHaveText(Array(10).fill(/^Error result/));
  await findings.nth(1).click();
  await expect(visited).toContainText('Observation 11');
});

test('each kind of finding leads to a section that exists', async ({ request, site }) => {
  expect(Object.keys(KINDS)).toHaveLength(16);
  for (const lesson of new Set(Object.values(KINDS).map(([, , lesson]) => lesson))) {
    const [path, section] = lesson.split('#');
    expect(
      (await (await request.get(`${site}lessons/${path}`)).text()).includes(`id="${section}"`),
      lesson,
    ).toBe(true);
  }
});
