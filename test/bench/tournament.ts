// Working out a tournament from nothing, and throwing its slider from end to end.
import { habitNames, RIVALS } from '../../src/core/tournament/habits.ts';
import { tournamentFor } from '../../src/core/tournament/run.ts';
import { OPENING_RATE, tallyOf } from '../../src/core/tournament/tally.ts';
import { open } from '../support/browser.ts';
import { cell, click } from '../support/pages.ts';
import { median, RUNS } from './support/slow-phone.ts';

function timeOf(seed) {
  const began = performance.now();
  const tournament = tournamentFor(seed);
  for (const habits of [...Object.values(RIVALS).map((rival) => rival.habits), habitNames])
    tallyOf(tournament.map((run) => run(habits, OPENING_RATE)));
  return performance.now() - began;
}

async function longestBlock(browser, url) {
  const context = await browser.newContext({ serviceWorkers: 'block', reducedMotion: 'reduce' });
  const page = await context.newPage();
  await open(page, `${url}finish/`);
  const tournament = cell(page, 'tournament');
  await click(tournament, /Owl/, 'Check the evidence', 'What if the tools were better?');
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => {
    window.longest = 0;
    let last = performance.now();
    setInterval(() => {
      window.longest = Math.max(window.longest, performance.now() - last);
      last = performance.now();
    });
  });
  for (const key of ['End', 'Home', ...Array(10).fill('PageUp')]) {
    await tournament.getByRole('slider').press(key);
    await page.waitForTimeout(150);
  }
  const longest = await page.evaluate(() => window.longest);
  await context.close();
  return longest;
}

export default async ({ browser, url }) => {
  const time = median(Array.from({ length: RUNS }, (_, seed) => timeOf(seed)));
  const blocks = [];
  for (let run = 0; run < RUNS; run++) blocks.push(await longestBlock(browser, url));
  const block = median(blocks);
  return [
    {
      measure: '300 errands for five controllers',
      value: time,
      unit: 'ms',
      target: 'under 200',
      met: time < 200,
    },
    {
      measure: 'The slider’s longest block',
      value: block,
      unit: 'ms',
      target: 'at most 50',
      met: block <= 50,
    },
  ];
};
