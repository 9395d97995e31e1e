import { expect } from '../browser.ts';

const numberIn = (text) => Number(text.replace(/\D/g, ''));
const minutesAt = (text) =>
  text
    .match(/(\d\d):(\d\d)/)
    .slice(1)
    .reduce((hours, minutes) => hours * 60 + +minutes);

/** The line that a careful reader would point at, from what is on screen alone. */
async function wrongLine(cell) {
  const task = await cell.locator('.te-task').first().innerText();
  const { request, first, second, value, when } = Object.fromEntries(
    await cell
      .locator('[data-line]')
      .evaluateAll((lines) => lines.map((line) => [line.dataset.line, line.lastElementChild.textContent])),
  );
  if (!task.includes(` ${request}`)) return 'request';
  if (value.includes('?') || (first && numberIn(first) + numberIn(second) !== numberIn(value)))
    return 'value';
  return when.includes(':') && minutesAt(task) - minutesAt(when) > 15 ? 'when' : undefined;
}

/** Judges all seven receipts rightly. */
export async function playEvidenceCheck(cell) {
  for (let number = 1; number <= 7; number++) {
    if (number > 1) await cell.getByRole('button', { name: 'Next receipt' }).press('Enter');
    await expect(cell).toContainText(`Receipt ${number} of 7`);
    const line = await wrongLine(cell);
    const choice = line
      ? cell.locator(`[data-line=${line}]`)
      : cell.getByRole('button', { name: 'Accept it' });
    await choice.press('Enter');
    await expect(cell.locator('[data-outcome]')).toHaveAttribute('data-outcome', 'pass');
  }
}
