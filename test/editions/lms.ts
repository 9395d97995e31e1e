// A learning management system made of scorm-again's SCORM 1.2 runtime.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { moodle } from './moodle.ts';

function unpackInto(host, zip) {
  for (const [path, data] of Object.entries(unzipSync(readFileSync(zip)))) host.put(`package/${path}`, data);
  host.put('player.html', '<iframe src="package/index.html?attempt=1" width="800" height="1200"></iframe>');
}

/** The same in the host that behaves as Moodle does. The page's `tracks` is what its server holds. */
export async function launchInMoodle(page, host, zip, tracks, options) {
  unpackInto(host, zip);
  await host.open(`<script>
      window.tracks = ${JSON.stringify(tracks)};
      window.API = (${moodle})(tracks, () => (window.isDown ? 'down' : 'up'), ${JSON.stringify(options)});
    </script>
    <iframe src="player.html" width="850" height="1250"></iframe>`);
  return page.frameLocator('iframe').frameLocator('iframe');
}

/** Unpacks the zip and opens it two windows below the API, with what an earlier visit saved.
 * While the page's `isDown` is set, commits are refused. */
export async function launch(page, host, zip, saved = {}) {
  unpackInto(host, zip);
  host.put('runtime.js', readFileSync('node_modules/scorm-again/dist/scorm12.min.js'));
  await host.open(`<script src="runtime.js"></script>
    <script>
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON({ cmi: ${JSON.stringify(saved)} });
      window.calls = [];
      for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
        const real = API[name].bind(API);
        API[name] = (...args) => {
          const reply = window.isDown && name === 'LMSCommit' ? 'false' : real(...args);
          calls.push({ name, args, error: String(API.lastErrorCode) });
          return reply;
        };
      }
    </script>
    <iframe src="player.html" width="850" height="1250"></iframe>`);
  return page.frameLocator('iframe').frameLocator('iframe');
}

export const recorded = (page) =>
  page.evaluate(() => ({
    core: { lesson_status: API.cmi.core.lesson_status, score: { raw: API.cmi.core.score.raw } },
    suspend_data: API.cmi.suspend_data,
  }));

export const grade = async (page) => {
  const { core } = await recorded(page);
  return [core.lesson_status, core.score.raw];
};

export const callsTo = (page, wanted) =>
  page.evaluate((wanted) => calls.filter(({ name }) => name === wanted).map(({ args }) => args), wanted);

/** Closes the activity as a student would, and gives what the system then holds. */
export async function leave(page) {
  await page.frames()[2].goto('about:blank');
  expect(await page.evaluate(() => calls.filter(({ error }) => error !== '0'))).toEqual([]);
  return recorded(page);
}

export const inReview = (saved) => ({
  ...saved,
  core: { ...saved.core, lesson_mode: 'review', credit: 'no-credit' },
});
