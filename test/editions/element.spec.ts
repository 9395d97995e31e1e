import { widgets } from '../../components/widgets/list.ts';
import { expect, FAIL_TIMEOUT, PASS_TIMEOUT, play, test, wholeHeight } from './hosts.ts';

const AGGRESSIVE = `<style>
  * { color: red !important; font: 40px/3 cursive !important; box-sizing: content-box !important }
  iframe, button, p { display: none !important; height: 5px !important }
</style>`;

test('elements on a hostile page stay apart, size themselves and report', async ({
  page,
  subPathSite,
  host,
}) => {
  const script = `<script src="${subPathSite}embed.js"></script>`;
  const lab = '<evidence-widget name="controller-lab" preset="timeout"></evidence-widget>';
  await host.open(`${AGGRESSIVE}${script}${script}<div class="te te-button">Ours</div>${lab}${lab}
    <script>
      window.completed = [];
      document.addEventListener('complete', ({ target, detail }) =>
        completed.push({ which: [...document.querySelectorAll('evidence-widget')].indexOf(target), ...detail }));
    </script>`);
  const elements = page.locator('evidence-widget');
  const [first, second] = [0, 1].map((index) => elements.nth(index).locator('iframe').contentFrame());
  const slack = async () =>
    (await first.locator('body').evaluate(() => innerHeight)) - (await wholeHeight(first));
  const completed = () => page.evaluate(() => window.completed);

  await expect(first.getByRole('heading')).toHaveCSS('color', 'rgb(35, 34, 31)');
  await expect(page.getByText('Ours')).toHaveCSS('padding', '0px');
  await expect.poll(slack).toBe(0);
  await play(first, ...PASS_TIMEOUT);
  await expect.poll(slack).toBe(0);
  await expect(second.getByText('3 attempts left')).toBeVisible();
  await play(second, ...FAIL_TIMEOUT);
  // The page's own window is not the frame, so this must change nothing.
  await page.evaluate(() =>
    postMessage({ subject: 'SPLICE.reportScoreAndState', score: 1, done: true, summary: '' }, '*'),
  );
  const results = [
    { which: 0, name: 'controller-lab', score: 1, summary: 'Timeout: passed.' },
    { which: 1, name: 'controller-lab', score: 0, summary: 'Timeout: not passed.' },
  ];
  await expect.poll(completed).toEqual(results);

  const set = (attributes) =>
    elements.first().evaluate((element, attributes) => {
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    }, attributes);
  await set({ theme: 'dark' });
  await expect(first.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(first.getByRole('button', { name: 'Play it again' })).toBeVisible();
  await set({ a: '6', b: '7', operation: 'add' });
  await expect(first.getByText('Work out 6 + 7.')).toBeVisible();
  await expect(first.getByText('Your saved work was ignored')).toHaveCount(0);
  await set({ theme: 'sepia' });
  await expect(first.getByRole('alert')).toContainText('auto, light or dark');
  await elements.first().scrollIntoViewIfNeeded();
  await expect.poll(slack).toBe(0);
  await set({ name: '<img src=x>' });
  await expect(page.getByRole('alert')).toHaveText(
    `There is no widget called "<img src=x>". Set "name" to one of: ${widgets.map(({ name }) => name).join(', ')}.`,
  );
  expect(await completed()).toEqual(results);
});

test('a bare element is a slide where there is room, and upright on a phone', async ({
  page,
  site,
  host,
}) => {
  const bare = (style) => `<evidence-widget name="agent-loop" bare style="${style}"></evidence-widget>`;
  await host.open(
    `<script src="${site}embed.js"></script>${bare('width:960px')}${bare('width:360px')}${bare('width:360px;height:300px')}`,
  );
  await expect
    .poll(() => page.locator('iframe').evaluateAll((all) => all.map(({ offsetHeight }) => offsetHeight)))
    .toEqual([540, 600, 300]);
});
