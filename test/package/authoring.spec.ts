// docs/authoring.md followed to the letter, in a copy of the project: first under the dev server, then built.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, open, test, widget } from '../support/browser.ts';
import { click } from '../support/pages.ts';

test.describe.configure({ mode: 'serial', timeout: 300_000 });

const guide = readFileSync('docs/authoring.md', 'utf8');
const LESSON = 'content/lessons/outage.mdx';
const copy = resolve('.cache/authoring');
const outside = mkdtempSync(join(tmpdir(), 'out-dir-'));

/** The first code block after these words. */
const blockAfter = (words) => /```\w+\n(.*?)```/s.exec(guide.slice(guide.indexOf(words)))[1];

function write(path, text) {
  mkdirSync(dirname(join(copy, path)), { recursive: true });
  writeFileSync(join(copy, path), text);
}
function edit(path, from, to) {
  const text = readFileSync(join(copy, path), 'utf8');
  expect(text).toMatch(from);
  write(path, text.replace(from, to));
}
const run = (args, env) =>
  promisify(execFile)(process.execPath, args, { cwd: copy, env: { ...process.env, ...env } });
const build = () => run(['src/cli/build.ts'], { OUT_DIR: outside });

/** A page hears of no edit that is made before it has connected to the dev server. */
async function openListening(page, url) {
  const connected = page.waitForEvent('console', {
    predicate: (said) => said.text().includes('[vite] connected'),
    timeout: 120_000,
  });
  await open(page, url);
  await connected;
}

test.beforeAll(() => {
  rmSync(copy, { recursive: true, force: true });
  const isCopied = (name) => !/^(\.|node_modules|dist|lib)/.test(name);
  for (const name of readdirSync('.').filter(isCopied)) cpSync(name, join(copy, name), { recursive: true });
  mkdirSync(join(copy, 'node_modules'));
  for (const name of readdirSync('node_modules').filter((each) => !each.startsWith('.')))
    symlinkSync(resolve('node_modules', name), join(copy, 'node_modules', name), 'junction');

  write(LESSON, blockAfter('## Add a lesson'));
  edit('src/core/worlds/lab/presets.ts', /(?=^ {2}outage:)/m, blockAfter('## Add a preset'));
  edit('test/core/runtime/presets.test.ts', /(?=^ {2}outage:)/m, blockAfter('Give it a row in'));
  const printed = [...guide.matchAll(/`((?:content|components)\/[\w/.-]+)`:\n\n```/g)].map(
    ([, path]) => path,
  );
  expect(printed.length).toBeGreaterThanOrEqual(6);
  for (const path of printed.filter((each) => !existsSync(each))) write(path, blockAfter(`\`${path}\`:`));
  edit('content/code-cells/index.ts', /(?=\};\s*$)/, "'is-sum': isSum,");
  edit('content/code-cells/index.ts', /^/, "import { isSum } from './is-sum/cell.ts';\n");
  edit(LESSON, /(?=^questions:)/m, blockAfter('Then declare it in the lesson').replace('cells:\n', ''));
  edit(LESSON, /$/, '\n<Cell id="sum" />\n');
  edit('components/widgets/list.ts', /(?=\];\s*$)/, blockAfter('And in `components/widgets/list.ts`'));
});
test.afterAll(() => {
  for (const folder of [copy, outside]) rmSync(folder, { recursive: true, force: true });
});

test('the dev server follows edits, and has frames, engines and search', async ({ page, context }) => {
  edit(LESSON, 'minutes: 5', 'minutes: five');
  const server = spawn(process.execPath, ['src/cli/dev.ts', '0'], {
    cwd: copy,
  });
  let said = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (text) => {
      said += text;
    });
  const ended = once(server, 'exit');
  const address = () => /127\.0\.0\.1:\D{0,9}?(\d{4,5})/.exec(said)?.[1];
  try {
    await expect.poll(() => said, { timeout: 90_000 }).toMatch(/outage.mdx.*minutes.*once that is mended/s);
    edit(LESSON, 'minutes: five', 'minutes: 5');
    await expect.poll(address, { timeout: 90_000 }).toBeTruthy();
    const site = `http://127.0.0.1:${address()}/`;
    await openListening(page, `${site}lessons/outage/`);
    await click(widget(page, 'controller-lab'), 'Run');
    await expect(widget(page, 'controller-lab')).toContainText('did not answer in time');
    edit(LESSON, 'have gone quiet', 'have gone fishing');
    await expect(page.getByText('Both calculators have gone fishing.')).toBeVisible();

    const frame = await context.newPage();
    await openListening(frame, `${site}embed/one-call/`);
    edit('components/widgets/one-call/index.tsx', '<Toolbar', '<p class="mine">Mine</p><Toolbar');
    await expect(frame.getByText('Mine', { exact: true })).toBeVisible();
    await openListening(frame, frame.url());
    edit('components/widgets/one-call/style.css', /$/, '.mine { color: rgb(1, 2, 3); }');
    await expect(frame.getByText('Mine', { exact: true })).toHaveCSS('color', 'rgb(1, 2, 3)');

    await openListening(frame, `${site}embed/write-controller/`);
    await click(frame, 'Run');
    await expect(frame.getByRole('region', { name: 'Scoreboard' })).toContainText(/\d+ of \d+/);
    await open(page, `${site}search/?q=fishing`);
    await expect(page.locator('[data-search-results] a').first()).toContainText('When the tool is down', {
      timeout: 60_000,
    });
    expect(await page.evaluate(() => document.querySelector('[data-offline-status]').hidden)).toBe(true);
  } finally {
    server.kill();
    await ended;
  }
});

test('the examples build into a folder outside the project, which a failed build then leaves alone', async () => {
  writeFileSync(join(outside, 'CNAME'), 'mine');
  await build();
  for (const path of ['CNAME', 'lessons/outage/index.html', 'embed/one-call/index.html'])
    expect(existsSync(join(outside, path)), path).toBe(true);
  expect(readFileSync(join(outside, 'teach/index.html'), 'utf8')).toContain('hiccup');

  const before = readFileSync(join(outside, 'lessons/outage/index.html'), 'utf8');
  edit(LESSON, '## Try it', '## Try [it](/reference/#glosary)');
  await expect(build()).rejects.toThrow(
    /outage.mdx links to "\/reference\/#glosary".*Did you mean "glossary"/,
  );
  expect(readFileSync(join(outside, 'lessons/outage/index.html'), 'utf8')).toBe(before);
});

test('the examples pass the tests of lessons and widgets', async () => {
  const files = ['test/site/course', 'test/widgets', 'test/imports', 'test/core/runtime/presets'];
  const { stdout } = await run(['node_modules/vitest/vitest.mjs', 'run', ...files]).catch((error) => error);
  expect(stdout).toMatch(/Tests.*\d+ passed/);
  expect(stdout).not.toMatch(/\d+ failed/);
});
