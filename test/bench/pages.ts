// What a lesson costs, beside the same text on Starlight.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readLessons } from '../support/lessons.ts';
import { serveGzipped } from './support/gzip-server.ts';
import { median, openSlowPhone, RUNS, scrollToEnd, settle } from './support/slow-phone.ts';
import { buildStarlight } from './support/starlight.ts';

async function visit(browser, url) {
  const { page, traffic, close } = await openSlowPhone(browser);
  await page.goto(url);
  await settle(page);
  const { paint, answers } = await page.evaluate(() => window.seen);
  await scrollToEnd(page);
  await page.waitForTimeout(500);
  const { shift } = await page.evaluate(() => window.seen);
  await close();
  return { bytes: traffic.bytes, paint, answers, shift };
}

async function compare(browser, addresses) {
  const visits = addresses.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [side, address] of addresses.entries()) visits[side].push(await visit(browser, address));
  }
  return visits.map((all) =>
    Object.fromEntries(Object.keys(all[0]).map((name) => [name, median(all.map((each) => each[name]))])),
  );
}

export default async ({ browser, url }) => {
  const lessons = readLessons();
  const scratch = mkdtempSync(join(tmpdir(), 'starlight-'));
  const { site, version } = buildStarlight(scratch, lessons);
  const starlight = await serveGzipped(site);
  const results = [];
  for (const { slug } of lessons) {
    const [ours, theirs] = await compare(
      browser,
      [url, starlight.url].map((root) => `${root}lessons/${slug}/`),
    );
    results.push({ slug, ours, theirs });
  }
  starlight.stop();
  rmSync(scratch, { recursive: true });

  const byWeight = results.toSorted((left, right) => left.ours.bytes - right.ours.bytes);
  const bytesOf = ({ ours, theirs }) => ours.bytes / theirs.bytes;
  const atMost = (measure, value, most, unit = 'of Starlight’s') => ({
    measure,
    value,
    unit,
    target: `at most ${most}`,
    met: value <= most,
  });
  const brief = ({ bytes, paint }) => `${(bytes / 1000).toFixed(1)} kB, paints in ${Math.round(paint)} ms`;
  const overTheirPaint = (name) => median(results.map(({ ours, theirs }) => ours[name] / theirs.paint));
  return [
    ...results.map(({ slug, ours, theirs }) => ({
      measure: slug,
      value: `${brief(ours)}, answers in ${Math.round(ours.answers)} ms`,
      unit: `(Starlight ${version}: ${brief(theirs)})`,
    })),
    atMost('Bytes, median lesson', bytesOf(byWeight[Math.floor(byWeight.length / 2)]), 1.1),
    atMost('Bytes, heaviest lesson', bytesOf(byWeight.at(-1)), 1.35),
    atMost('Largest contentful paint, median lesson', overTheirPaint('paint'), 0.7),
    atMost(
      'First cell answers, median lesson',
      overTheirPaint('answers'),
      1.1,
      'of Starlight’s largest paint',
    ),
    atMost(
      'Layout shift on a first visit, worst lesson',
      Math.max(...results.map(({ ours }) => ours.shift)),
      0.01,
      '',
    ),
  ];
};
