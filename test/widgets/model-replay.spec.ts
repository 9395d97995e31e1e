import { readFileSync } from 'node:fs';
import { expect, open, test } from '../support/browser.ts';

const recording = JSON.parse(readFileSync('content/recordings/granite-4.0-350m.json', 'utf8'));
const file = (name, report) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify(report)),
});

test('a reader plays a trial beside the model, then opens and compares reports', async ({ page, site }) => {
  await open(page, `${site}workshop/`);
  const widget = page.locator('[data-widget="model-replay"]');
  const [first, second] = ['First', 'Second'].map((seat) =>
    widget.getByRole('region', { name: `${seat} seat’s run` }),
  );
  const press = (within, name) => within.getByRole('button', { name, exact: true }).click({ delay: 50 });

  await second.getByRole('button', { name: 'Switch' }).click();
  await second.getByRole('button', { name: 'Stop', exact: true }).click();
  await second.getByRole('button', { name: 'Stop: complete' }).click();
  await expect(widget.getByRole('button', { name: /^weather 2\..*failed\. You: passed/ })).toBeVisible();
  const { moves } = recording.runs.find(({ set, number }) => set === 'weather' && number === 2);
  for (const index of moves.keys())
    await first.getByRole('button', { name: index ? 'Next move' : 'See its first move' }).press('Enter');
  await expect(first.locator('[data-outcome="fail"]')).toContainText('190 minutes old');
  await expect(first.locator('[data-outcome]')).toBeFocused();

  const say = '<img src=x><b>Done</b>';
  const talker = {
    ...recording,
    model: 'talker',
    runs: recording.runs.map((run) => ({ ...run, moves: Array(3).fill({ say, calls: [] }) })),
  };
  await widget
    .locator('input[type=file]')
    .setInputFiles([
      file('a.json', talker),
      file('b.json', { ...recording, rules: 1 }),
      file('c.json', { ...recording, version: 9 }),
    ]);
  await expect(widget.getByRole('alert')).toContainText('c.json was not opened. It is a version 9 report');
  await expect(widget).toContainText(/Passed 0 of \d+\..*under other rules/s);
  await expect(second).toContainText('The file’s own record');
  await press(first, 'See its first move');
  await expect(first.locator('blockquote')).toHaveText(say);

  await open(page, `${site}workshop/`);
  await expect(second.locator('[data-outcome="pass"]')).toBeVisible();
});

test('a frame fetches the reader of reports when a file is chosen', async ({ page, site }) => {
  await page.goto(`${site}embed/model-replay/`);
  await page.locator('input[type=file]').setInputFiles(file('a.json', recording));
  await expect(page.getByText('From your file a.json.')).toBeVisible();
});
