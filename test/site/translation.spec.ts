// Whole pages, translated before their scripts have run and again before every press.
import { expect, open, test } from '../support/browser.ts';
import { MAIN_PATH, playPage } from '../support/main-path/index.ts';
import { click, LESSON } from '../support/pages.ts';
import { translate } from '../support/translate.ts';

/** With no marks, so that the same plays find the same buttons. */
const KEEP_TRANSLATING = `
  const again = () => (${translate})(document.body, (text) => text);
  document.addEventListener('readystatechange', again, { once: true });
  for (const type of ['pointermove', 'keydown']) addEventListener(type, again, true);`;

test('a translated course says what an untranslated one does', async ({ browser, site }) => {
  test.slow();
  const steps = MAIN_PATH.filter(([path]) => [LESSON[2], LESSON[4]].includes(path));
  const read = async (script) => {
    const context = await browser.newContext({ serviceWorkers: 'block', reducedMotion: 'reduce' });
    const page = await context.newPage();
    await page.addInitScript(`Math.random = () => 0.25; ${script}`);
    const said = [];
    const listen = async () => said.push((await page.getByRole('main').textContent()).replace(/\s+/g, ' '));
    for (const [path, { lab: _, ...plays }] of steps) {
      await open(page, site + path, { folded: true });
      await playPage(page, [path, plays]);
      await listen();
    }
    await open(page, `${site}work/`);
    await click(page, 'Reset 2. One complete call');
    await listen();
    const translated = await page.locator('.work font').count();
    await context.close();
    return { said, translated };
  };
  const [plain, other] = await Promise.all([read(''), read(KEEP_TRANSLATING)]);
  expect(other.translated).toBeGreaterThan(20);
  expect(other.said).toEqual(plain.said);
});

test('code is marked to be left alone, in the prose and in a cell’s first state', async ({ page, site }) => {
  await open(page, site + LESSON[2]);
  const exposed = await page
    .locator('main :is(code, pre, .te-json)')
    .evaluateAll((all) =>
      all.filter((each) => each.translate && !each.querySelector('code')).map(({ outerHTML }) => outerHTML),
    );
  expect(exposed).toEqual([]);
});
