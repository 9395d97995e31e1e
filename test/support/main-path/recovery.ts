// Lesson 4's cells, played from what is on screen alone.
import { expect } from '../browser.ts';
import { click } from '../pages.ts';

const numbersIn = (text) => text.match(/\d[\d,]*/g).map((each) => Number(each.replaceAll(',', '')));

async function stop(cell, reason = 'complete') {
  await click(cell, 'Stop', `Stop: ${reason}`);
  await expect(cell.locator('[data-outcome]').first()).toHaveAttribute('data-outcome', 'pass');
}

async function holdsUp(cell) {
  if ((await cell.locator('[data-observation]').first().getAttribute('data-observation')) !== 'result')
    return false;
  await click(cell, 'Inspect');
  const lines = cell
    .getByRole('region', { name: /side by side/ })
    .first()
    .locator('dl > div');
  const shown = Object.fromEntries(
    await lines.evaluateAll((all) =>
      all.map(({ children }) => [...children].map((each) => each.textContent)),
    ),
  );
  const [a, b] = numbersIn(shown['The task']);
  return (
    shown['The task'].endsWith(` ${shown['The receipt']}`) &&
    numbersIn(shown['The receipt says'])[0] === a * b
  );
}

async function playDealtTrial(cell) {
  for (let attempt = 1; !(await holdsUp(cell)); attempt++) {
    if (attempt === 3) return stop(cell, 'no attempts');
    await click(cell, 'Switch');
    await expect(cell).toContainText(attempt === 1 ? '1 attempt left' : /(0|No) attempts left/);
  }
  await stop(cell);
}

export async function playLab(cell) {
  await click(cell, 'Run', 'Retry', 'Inspect');
  await stop(cell);
  await click(cell, /^Next/, 'Run', 'Switch', 'Inspect');
  await stop(cell);
  await click(cell, /^Next/, 'Run', 'Repair');
  await cell.getByLabel('Type of a').selectOption('number');
  await click(cell, 'Run', 'Inspect');
  await stop(cell);
  await click(cell, /^Next/, 'Start the round');
  for (let number = 1; number <= 5; number++) {
    await expect(cell).toContainText(`${number} of 5`);
    await playDealtTrial(cell);
    await click(cell, /^(Next|See the summary)/);
  }
}

/** The first world without a key, as the prose asks, and the others with one. */
export async function playPayment(cell) {
  await click(cell, 'Pay', 'Check status');
  await stop(cell);
  for (const _ of ['second', 'third']) {
    await click(cell, 'Next world');
    await cell.getByLabel('Send an idempotency key').check();
    await click(cell, 'Pay', 'Pay again');
    await stop(cell);
  }
}

export async function playDenied(cell) {
  await click(cell, 'Run');
  await stop(cell, 'no permission');
}

export async function playTicket(cell) {
  await click(cell, 'Start the round');
  for (let number = 1; number <= 3; number++) {
    await expect(cell).toContainText(`${number} of 3`);
    const needsReceipt = (await cell.innerText()).includes('lost the proof');
    await click(cell, needsReceipt ? 'Email Dana her receipt' : 'Email Dana a returns label');
    await stop(cell);
    await click(cell, /^(Next|See the summary)/);
  }
}
