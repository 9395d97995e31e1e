import { expect, press } from '../browser.ts';

/** Runs the search as it stands, widens it, and tells the first customer what the notice says. */
export async function playEmptySearch(cell) {
  await press(cell, 'Run');
  await cell.getByLabel('notices').check();
  await press(cell, 'Run');
  await press(cell, '“Yes, it has.”');
  await expect(cell.locator('[data-outcome]')).toHaveAttribute('data-outcome', 'pass');
}
