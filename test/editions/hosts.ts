// Pages of somebody else's, served from a second loopback origin.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base, expect } from '../support/browser.ts';
import { serve } from '../support/serve.ts';

const RECORDER = `<script>
  window.heard = [];
  addEventListener('message', ({ data }) => heard.push(data));
</script>`;

/** `host.put` publishes a file and returns its address. `host.open` shows a page that keeps its messages in `heard`. */
export const test = base.extend({
  host: async ({ page }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'host-'));
    const server = await serve({ folder });
    const uncaught = [];
    page.on('pageerror', (error) => uncaught.push(error.message));
    const put = (path, data) => {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), data);
      return server.url + path;
    };
    const open = (body) =>
      page.goto(
        put(
          'host.html',
          `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${RECORDER}${body}`,
        ),
      );
    await use({ put, open });
    await server.stop();
    rmSync(folder, { recursive: true });
    expect(uncaught).toEqual([]);
  },
});

export { expect };

/** By keyboard, since a click can miss while a frame is being resized. */
export async function play(scope, ...names) {
  for (const name of names) await scope.getByRole('button', { name, exact: true }).press('Enter');
}

export const PASS_TIMEOUT = ['Run', 'Retry', 'Inspect', 'Stop', 'Stop: complete'];
export const FAIL_TIMEOUT = ['Run', 'Stop', 'Stop: complete'];

export const START_ROUND = ['Skip practice', 'Start the round'];

/** Plays the lab's round of five from its first case: by checking each receipt, or by accepting the first. */
export async function playRound(lab, { checks = true } = {}) {
  for (let at = 1; at <= 5; at++) {
    await lab.getByText(`Case ${at} of 5`).waitFor();
    const [asked, a, b] = (await lab.locator('p.te-task').innerText()).match(/(\d+) × (\d+)/);
    let reason = 'complete';
    for (let attempt = 1; checks; attempt++) {
      await lab.getByText(`Attempt ${attempt}:`).waitFor();
      const seen = await lab.locator('[data-observation]').first().innerText();
      if (seen.includes(asked) && seen.includes((a * b).toLocaleString('en'))) break;
      if (attempt === 3) {
        reason = 'no attempts';
        break;
      }
      await play(lab, 'Switch');
    }
    await play(lab, 'Stop', `Stop: ${reason}`, at < 5 ? 'Next case' : 'See the summary');
  }
}

export const reports = (page) =>
  page.evaluate(() => heard.filter((data) => data?.subject === 'SPLICE.reportScoreAndState'));
export const lastReport = async (page) => (await reports(page)).at(-1);

/** How tall a frame has to be to show all that it holds. */
export const wholeHeight = (frame) =>
  frame.locator('body').evaluate(() => {
    const heightOf = (id) => document.getElementById(id).getBoundingClientRect().height;
    return Math.ceil(heightOf('page') + heightOf('dock'));
  });
