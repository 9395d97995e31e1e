import { searchModule } from '../../src/integration/search-index.ts';

const QUERIES = [
  'idempotency',
  'function calling',
  '347x28',
  'a call that timed out',
  'astronaut',
  'the agent says the tests pass but the tool is not responding',
  'waht does provenence mean',
  'why was my reciept rejcted',
];

/** The index of the built site with each lesson in it ten times. */
async function fiftyLessons() {
  const { sections } = await import('../site/search/built.ts');
  const copies = sections.flatMap((section) => {
    const { path } = section.place;
    return Array.from({ length: path.startsWith('lessons/') ? 10 : 1 }, (_, copy) => ({
      ...section,
      place: { ...section.place, path: path + (copy || '') },
    }));
  });
  return searchModule(copies);
}

/** From each key going down to the end of the frame that shows its results. */
function timeKeystrokes(input) {
  const status = input.form.querySelector('[role=status]');
  const times = [];
  let pressed = 0;
  input.addEventListener('keydown', ({ timeStamp }) => {
    pressed = timeStamp;
  });
  new MutationObserver(() => {
    if (!pressed) return;
    const start = pressed;
    pressed = 0;
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - start)));
  }).observe(status, { childList: true });
  return times;
}

async function measure({ browser, url }, lessons, body) {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const page = await context.newPage();
  if (body)
    await page.route('**/find/index.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  await page.goto(`${url}search/?q=tool`);
  await page.locator('[data-search-results] a').first().waitFor();
  const box = page.getByRole('searchbox');
  const recorded = await box.evaluateHandle(timeKeystrokes);
  let count = 0;
  for (const query of QUERIES) {
    await box.selectText();
    for (const key of query) {
      await page.keyboard.type(key);
      await page.waitForFunction(([times, wanted]) => times.length === wanted, [recorded, ++count]);
    }
  }
  const times = (await recorded.jsonValue()).sort((a, b) => a - b);
  await context.close();
  return Object.entries({ median: 0.5, '95th percentile': 0.95 }).map(([name, share]) => {
    const value = times[Math.floor(share * times.length)];
    return {
      measure: `Keystroke to painted search results, ${lessons} lessons, ${name}`,
      value: Math.round(value),
      unit: 'ms',
      target: 'under 50',
      met: value < 50,
    };
  });
}

export default async (run) => [...(await measure(run, 5)), ...(await measure(run, 50, await fiftyLessons()))];
