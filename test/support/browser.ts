import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { serve, sites } from './serve.ts';
import { builtUnderSubPath } from './sub-path-site.ts';

const served = (find) => [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async ({}, use) => {
    const server = await serve(await find());
    await use(server.url);
    await server.stop();
  },
  { scope: 'worker', timeout: 300_000 },
];

/** `site` and `subPathSite` are addresses that end in a slash. `watch` fails the test on any trouble. */
export const test = base.extend({
  site: served(() => sites.root),
  subPathSite: served(builtUnderSubPath),
  watch: async ({ page }, use) => {
    const trouble = [];
    page.on('console', (message) => message.type() === 'error' && trouble.push(`console: ${message.text()}`));
    page.on('pageerror', (error) => trouble.push(`uncaught: ${error.message}`));
    page.on('request', (request) => {
      const { protocol, origin } = new URL(request.url());
      const isOwn = request.isNavigationRequest()
        ? origin.includes('//127.0.0.1:')
        : origin === new URL(page.url()).origin;
      if (protocol.startsWith('http') && !isOwn) trouble.push(`other origin: ${request.url()}`);
    });
    await use(page);
    expect(trouble).toEqual([]);
  },
});

export { expect };

/** Opens a page, unfolds its extra cells unless told to leave them `folded`, and waits until all are live. */
export async function open(page, url, { folded = false } = {}) {
  await page.goto(url);
  if (!folded)
    await page.evaluate(() => {
      for (const fold of document.querySelectorAll('[data-folds]')) fold.open = true;
    });
  await expect(page.locator('[data-waits]:not([data-live]), [data-opening]')).toHaveCount(0);
}

export const widget = (page, name) => page.locator(`[data-widget="${name}"]`).first();

/** Reaches a control with Tab or Shift+Tab alone, and fails if the keyboard cannot get there. */
export async function tabTo(control) {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 120; presses++) {
    const key = await control.evaluate((target) => {
      const { activeElement } = target.ownerDocument;
      if (activeElement === target) return undefined;
      return activeElement.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING
        ? 'Tab'
        : 'Shift+Tab';
    });
    if (!key) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`The keyboard cannot reach ${control}`);
}

/** Presses a button by keyboard, and checks that the focus stays inside `scope` afterwards. */
export async function press(scope, name) {
  await tabTo(scope.getByRole('button', { name, exact: typeof name === 'string' }));
  await scope.page().keyboard.press('Enter');
  await expect
    .poll(() => scope.evaluate((root) => root.contains(root.ownerDocument.activeElement)))
    .toBe(true);
}

/** WCAG 2.2 AA as the page stands. Only contrast can differ between light and dark. */
export async function expectAccessible(page) {
  const brief = ({ violations }) =>
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  const axe = () => new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(brief(await axe().withRules(['color-contrast', 'link-in-text-block']).analyze())).toEqual([]);
  await page.emulateMedia({ colorScheme: 'light' });
  expect(
    brief(await axe().withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']).analyze()),
  ).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  const size = page.viewportSize();
  // 640 px is a 1280 px window at 200% zoom.
  for (const width of [320, 640]) {
    await page.setViewportSize({ width, height: 700 });
    const overflowing = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('[data-widget]')]
        .filter((each) => each.scrollWidth > each.clientWidth)
        .map((each) => each.dataset.widget ?? 'page'),
    );
    expect(overflowing, `at ${width} px`).toEqual([]);
  }
  await page.setViewportSize(size);
}
