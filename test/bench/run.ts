// `npm run bench` runs every topic; `npm run bench -- pages search` runs some. A missed target exits with 1.
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.ts';
import { serveGzipped } from './support/gzip-server.ts';

const TOPICS = [
  'pages',
  'path',
  'tournament',
  'interaction',
  'scale',
  'search',
  'engines',
  'regrade',
  'gradebook',
  'scenario',
  'transcript',
  'model',
  'embed',
];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : TOPICS;
const unknown = chosen.filter((topic) => !TOPICS.includes(topic));
if (unknown.length > 0)
  throw new Error(`There is no topic called ${unknown[0]}. The topics are ${TOPICS.join(', ')}.`);

const server = await serveGzipped('dist');
const browser = await chromium.launch(launchOptions());
console.log(
  `\nChromium ${browser.version()}, Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}\n`,
);
console.log('| Measure | Result | Target | Met |\n|---|---|---|---|');
try {
  for (const topic of chosen) {
    const { default: measureAll } = await import(`./${topic}.ts`);
    for (const { measure, value, unit, target = '', met } of await measureAll({ browser, url: server.url })) {
      const shown = typeof value === 'number' ? Number(value.toPrecision(3)) : value;
      console.log(
        `| ${measure} | ${shown} ${unit} | ${target} | ${met === undefined ? '' : met ? 'yes' : 'NO'} |`,
      );
      if (met === false) process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
  await server.stop();
}
