// What a student does in the browser, from giving a name to exporting their file.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, open, widget } from '../../support/browser.ts';
import { PYTHON, writeCode } from '../../support/code.ts';
import { cell, click, LESSON } from '../../support/pages.ts';

export async function giveName(page, site, name) {
  await page.goto(`${site}work/`);
  await page.getByLabel('Your name or student id').fill(name);
}

/** With a key, paying twice passes in all three worlds. Without one it passes in one. */
export async function payThreeBills(page, site, { withKey }) {
  await open(page, site + LESSON[4]);
  const payment = cell(page, 'payment');
  for (const world of [1, 2, 3]) {
    if (world > 1) await click(payment, 'Next world');
    await payment.getByRole('checkbox').setChecked(withKey);
    await click(payment, 'Pay', 'Pay again', 'Stop', 'Stop: complete');
  }
}

export async function writeIsRight(page, site, source) {
  await open(page, site + LESSON[2]);
  await writeCode(widget(page, 'code-cell'), source);
}

export async function debugTheTrip(page, site, plan) {
  await open(page, site + LESSON[5]);
  const debug = widget(page, 'debug-loop');
  for (const [index, text] of plan.entries()) await debug.getByRole('textbox').nth(index).fill(text);
  await click(debug, 'Start debugging', 'Write the code myself', 'Edit');
  await writeCode(debug, 'SEATS = 16\ndef buses_needed(passengers):\n    return -(-passengers // SEATS)\n');
  await click(debug, 'Save the edit', 'Test', 'Run tests');
  await expect(debug).toContainText('4 passed', PYTHON);
  await click(debug, 'Stop', 'Stop: complete');
  await expect(debug.locator('[data-outcome]')).toBeVisible(PYTHON);
}

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), click(page, button)]);
  return { name: file.suggestedFilename(), mimeType: '', buffer: readFileSync(await file.path()) };
}

export async function exportWork(page, site) {
  await page.goto(`${site}work/`);
  return download(page, 'Export to a file');
}

export const addFiles = (page, files) => page.locator('input[type=file]').first().setInputFiles(files);

/** The CSV's rows, each with its values under the first word of their headings. */
export async function downloadCsv(page) {
  const { buffer } = await download(page, 'Download the CSV');
  const [headings, ...rows] = Papa.parse(buffer.toString(), { skipEmptyLines: true }).data;
  const keys = headings.map((heading) => heading.split(' ')[0]);
  return rows.map((row) => Object.fromEntries(keys.map((key) => [key, row[keys.indexOf(key)]])));
}
