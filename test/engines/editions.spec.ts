import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, open, test, widget } from '../support/browser.ts';
import { LESSON, observation, PYTHON, send, writeCode } from '../support/code.ts';
import { click } from '../support/pages.ts';
import { serve, sites } from '../support/serve.ts';
import { builtUnderSubPath } from '../support/sub-path-site.ts';

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Python works offline once it is saved, and until then says what to do', async ({ page }) => {
    let server = await serve(await builtUnderSubPath());
    const cell = widget(page, 'debug-loop');
    const goOffline = async () => {
      await server.stop();
      await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
      await open(page, server.url + LESSON);
    };
    await open(page, server.url + LESSON);
    await expect(page.locator('[data-offline-status]')).toContainText('Ready for offline use');
    await goOffline();
    await click(cell, 'Start debugging');
    await expect(cell.getByRole('alert')).toContainText('Python is not saved on this device');

    server = await serve({ ...sites['sub-path'], port: server.port });
    await cell.getByText('Save Python for offline use', { exact: true }).click();
    await click(cell, /^Save for offline \(6\.\d MB\)$/);
    await expect(cell).toContainText('Python is saved on this device');
    await goOffline();
    await click(cell, 'Write the code myself', 'Edit');
    await writeCode(cell, 'import math\ndef buses_needed(n): return math.ceil(n / 16)\n');
    await send(cell, 'Save the edit');
    await click(cell, 'Test', 'Run tests');
    await expect(observation(cell)).toContainText('4 passed', PYTHON);

    await cell.getByText('Save Python for offline use', { exact: true }).click();
    await click(cell, 'Remove it');
    await expect(cell.getByRole('button', { name: /^Save for offline/ })).toBeVisible();
    expect(await page.evaluate(() => caches.keys())).not.toContainEqual(expect.stringMatching(/python-/));
  });
});

for (const [place, reason] of [
  ['saved to disk', 'A saved copy has no engine'],
  ['in a host’s sandbox', 'This frame is sandboxed'],
]) {
  test(`a frame ${place} says why it runs no code, and the rest still works`, async ({ page, site }) => {
    const show = async (name) => {
      if (place === 'saved to disk') {
        await page.goto(pathToFileURL(resolve(sites.root.folder, `embed/${name}/index.html`)).href);
        return widget(page, name);
      }
      await page.goto(`${site}404.html`);
      await page.setContent(
        `<iframe sandbox="allow-scripts" src="${site}embed/${name}/" width="800" height="700">`,
      );
      return widget(page.frameLocator('iframe'), name);
    };
    const debugging = await show('debug-loop');
    await click(debugging, 'Start debugging');
    await expect(debugging.getByRole('alert')).toContainText(reason);
    await click(debugging, 'Compare', 'Show it anyway');
    await expect(debugging).toContainText('AssertionError: 3 != 4');

    const workshop = await show('write-controller');
    await workshop.getByRole('textbox').fill('// mine');
    await click(workshop, 'Run');
    await expect(workshop.getByRole('alert')).toContainText(reason);
    await expect(workshop.getByRole('textbox')).toHaveValue('// mine');
  });
}
