import { expect, press } from '../browser.ts';
import { observation, PYTHON } from '../code.ts';

/** Plans, mends the school trip with the ready-made choices, and opens the worked answer. */
export async function playDebugLoop(cell) {
  const choose = async (name, reading) => {
    await press(cell, name);
    await expect(observation(cell)).toContainText(reading, PYTHON);
  };
  await press(cell, 'Test first');
  await press(cell, 'Start debugging');
  await choose('Run tests', 'For 50 people, the program books 3 buses.');
  await choose('Read the code', 'throws away any remainder');
  await press(cell, 'Change something');
  await choose(/^Round the answer up/, 'The change is saved.');
  await choose('Run tests', 'All 4 tests pass.');
  await press(cell, 'Stop');
  await press(cell, 'Stop: complete');
  await expect(cell.locator('[data-outcome]')).toHaveAttribute('data-outcome', 'pass', PYTHON);
  await press(cell, 'Compare with your plan');
  await press(cell, 'Show the worked answer');
}
