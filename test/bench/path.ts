// How long the main path is: in a phone's screens as it opens, and in the minutes that playing it should take.
import { open } from '../support/browser.ts';
import { MAIN_PATH, playPage } from '../support/main-path/index.ts';

const PHONE = { width: 390, height: 844 };
const WORDS_A_MINUTE = 238;
const SECONDS_A_PRESS = 2;

/** Notes each line of text that is ever on screen, once, and each press. */
function startCounting() {
  const main = document.querySelector('main');
  window.seen = { lines: new Set(), presses: 0 };
  window.look = () => {
    // biome-ignore lint/performance/useDomNodeTextContent: only what is shown gets read
    for (const line of main.innerText.split('\n')) window.seen.lines.add(line);
  };
  // What is said only to a screen reader repeats what is shown.
  document.head.append(
    Object.assign(document.createElement('style'), { textContent: '.te-unseen{display:none}' }),
  );
  addEventListener('click', () => ++window.seen.presses && window.look(), true);
}

export default async ({ browser, url }) => {
  const context = await browser.newContext({
    viewport: PHONE,
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  });
  const page = await context.newPage();
  const rows = [];
  let [screens, minutes] = [0, 0];
  for (const step of MAIN_PATH.slice(1)) {
    const [path] = step;
    await open(page, url + path, { folded: true });
    const height = await page.evaluate(() => document.documentElement.scrollHeight);
    if (path.startsWith('lessons/')) screens += height / PHONE.height;
    await page.evaluate(startCounting);
    await playPage(page, step);
    const { words, presses } = await page.evaluate(() => {
      window.look();
      return {
        words: [...window.seen.lines].join(' ').match(/\S*[\p{L}\d]\S*/gu).length,
        presses: window.seen.presses,
      };
    });
    const own = words / WORDS_A_MINUTE + (presses * SECONDS_A_PRESS) / 60;
    minutes += own;
    rows.push({ measure: `${path}: ${words} words, ${presses} presses`, value: own, unit: 'min' });
  }
  await context.close();
  return [
    ...rows,
    {
      measure: 'The five lessons',
      value: screens,
      unit: 'screens',
      target: 'at most 45',
      met: screens <= 45,
    },
    { measure: 'With the ending', value: minutes, unit: 'min', target: 'at most 60', met: minutes <= 60 },
  ];
};
