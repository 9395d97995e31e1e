// `npm run test:tour`: a short walk through the course in WebKit and Firefox. Name one to run only that.
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { writeInto } from '../../src/integration/site-files.ts';
import { LESSON } from '../support/pages.ts';
import { serve, sites } from '../support/serve.ts';
import { firefox } from './firefox.ts';
import { readerOf } from './reader.ts';
import { until } from './until.ts';
import { webkit } from './webkit.ts';

const BROWSERS = { webkit, firefox };
const CALL = '[data-widget=call-cell]';
const CONTROLLER = '[data-widget=write-controller]';
const DEBUGGER = '[data-widget=debug-loop]';

function stepsFor(browser, site, scratch) {
  const { open, press, type, see } = readerOf(browser);
  async function runCall() {
    await press(CALL, 'Run');
    await see(CALL, /9,716/);
  }
  async function search() {
    await press('header', 'Search');
    await type('dialog input[type=search]', 'reciept');
    await see('dialog', /Searched for “receipt”.*What comes back/s);
    await press('dialog', 'Close');
  }
  return {
    async 'a lesson’s cell'() {
      await open(site.url + LESSON[2]);
      await runCall();
    },
    async 'saved work after a reload'() {
      await open(site.url + LESSON[2]);
      await see(CALL, /9,716/);
    },
    search,
    async JavaScript() {
      await open(`${site.url}workshop/`);
      await press(CONTROLLER, 'Run');
      await see(CONTROLLER, /\d+ of \d+ passed/);
    },
    async Python() {
      await open(site.url + LESSON[5]);
      await press(DEBUGGER, 'Start debugging');
      await press(DEBUGGER, 'Run tests');
      await see(DEBUGGER, /the program books 3 buses/);
    },
    async 'a frame on another origin'() {
      const frame = `<iframe src="${site.url}embed/call-cell/" width="700" height="900"></iframe>`;
      const listener =
        '<script>onmessage = ({ data }) => data.subject && (document.title += data.subject)</script>';
      await writeInto(scratch, 'index.html', `<!doctype html><title></title>${listener}${frame}`);
      const host = await serve({ folder: scratch });
      try {
        await browser.goto(host.url);
        await until('the frame to greet its host', () =>
          browser.evaluate(() => document.title.includes('SPLICE')),
        );
        await browser.enterFrame();
        await runCall();
      } finally {
        await host.stop();
      }
    },
    async 'saving the course, when the first page is left at once'() {
      // A worker that is slow to start widens the moment in which leaving matters.
      const folder = mkdtempSync(join(scratch, 'slow-'));
      for (const name of readdirSync('dist'))
        if (name !== 'sw.js') symlinkSync(resolve('dist', name), join(folder, name));
      const dawdle = 'for (const end = Date.now() + 2000; Date.now() < end; );';
      await writeInto(folder, 'sw.js', dawdle + readFileSync('dist/sw.js', 'utf8'));
      const slow = await serve({ folder });
      try {
        await browser.goto(slow.url);
        await setTimeout(1000);
        await open(`${slow.url}reference/`);
        await see('footer', /Ready for offline use/);
      } finally {
        await slow.stop();
      }
    },
    async 'offline, with the server stopped'() {
      await open(site.url);
      await see('footer', /Ready for offline use/);
      await site.stop();
      await open(site.url + LESSON[4]);
      await press('[data-widget=controller-lab]', 'Run');
      await see('[data-widget=controller-lab]', /did not answer in time/);
      await search();
    },
    async 'the one file'() {
      const file = join(scratch, 'course.html');
      copyFileSync('dist/download/tools-and-evidence.html', file);
      await open(`${pathToFileURL(file)}#/${LESSON[2]}`);
      await runCall();
      await search();
      await browser.evaluate(() => location.assign('#/workshop/'));
      await press(CONTROLLER, 'Run');
      await see(CONTROLLER, /\d+ of \d+ passed/);
    },
  };
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);
const counts = { passed: 0, failed: 0 };
for (const name of chosen) {
  if (!BROWSERS[name]) throw new Error(`The tour's browsers are webkit and firefox, not ${name}.`);
  const browser = await BROWSERS[name]();
  const site = await serve(sites.root);
  const scratch = mkdtempSync(join(tmpdir(), 'tour-'));
  console.log(browser.version);
  for (const [title, step] of Object.entries(stepsFor(browser, site, scratch))) {
    const error = await step().catch((thrown) => thrown);
    counts[error ? 'failed' : 'passed']++;
    console.log(error ? `  ✗ ${title}: ${error.message}\n${error.cause?.message ?? ''}` : `  ✓ ${title}`);
  }
  await Promise.all([browser.close(), site.stop()]);
  rmSync(scratch, { recursive: true });
}
console.log(`${counts.passed} passed, ${counts.failed} failed`);
process.exitCode = counts.failed > 0 ? 1 : 0;
