const QUERIES = ['idempotency', 'function calling', '347x28', 'a call that timed out', 'astronaut'];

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

export default async ({ browser, url }) => {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const page = await context.newPage();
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
      measure: `Keystroke to painted search results, ${name}`,
      value: Math.round(value),
      unit: 'ms',
      target: 'under 50',
      met: value < 50,
    };
  });
};
