// The package as its users get it: installed outside the checkout, and run by the Node that started npm.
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
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { build } from 'esbuild';
import { widgets } from '../../components/widgets/list.ts';
import { overMcp, sound } from '../cli/model/controllers.ts';
import { test as base, expect, PASS_TIMEOUT, play } from '../editions/hosts.ts';

const usersNode = process.env.npm_node_execpath ?? process.execPath;
// Under `npm test`, npm's own settings for this checkout would otherwise follow us out of it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);
const quiet = { npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_fund: 'false' };

async function run(cwd, program, args, more = {}) {
  const options = { cwd, env: { ...env, ...quiet, ...more }, maxBuffer: 1e8 };
  const done = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return done.stdout;
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  project: async ({}, use) => {
    const scratch = mkdtempSync(join(tmpdir(), 'project-'));
    const project = join(scratch, 'project');
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
    await use(project);
    rmSync(scratch, { recursive: true });
  },
});

const commandIn = (project) => join(project, 'node_modules/.bin/tools-and-evidence');

async function expectServed(page, project) {
  const server = spawn(usersNode, [commandIn(project), '--port', '0'], { cwd: project });
  try {
    const [address] = /http:\S+/.exec(await once(server.stdout, 'data'));
    await page.goto(address);
    await play(page, 'Pay $40');
    await expect(page.getByRole('button', { name: 'Pay again' })).toBeVisible();
    expect(await (await page.request.get(`${address}notices.txt`)).text()).toContain('Jason Miller');
  } finally {
    server.kill();
  }
}

test('the tarball serves and exports the course, and its modules run and type-check', async ({
  page,
  project,
  host,
}) => {
  // The site is built already, and other tests are reading it.
  const packed = await run('.', 'npm', [
    'pack',
    '--ignore-scripts',
    '--silent',
    '--pack-destination',
    project,
  ]);
  await run(project, 'npm', ['install', `./${packed.trim()}`]);
  expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'jsonc-parser',
    'preact',
    'tools-and-evidence',
    'zod',
  ]);
  await expectServed(page, project);
  await run(project, usersNode, [commandIn(project), 'export', 'out']);
  expect(existsSync(join(project, 'out/embed/controller-lab/index.html'))).toBe(true);

  const recording = resolve('content/recordings/granite-4.0-350m.json');
  expect(await run(project, usersNode, [commandIn(project), 'eval', '--report', recording])).toContain(
    'Lost by it',
  );
  const client = new Client({ name: 'scripted', version: '1' });
  await client.connect(
    new StdioClientTransport({
      command: usersNode,
      args: [commandIn(project), 'mcp'],
      cwd: project,
      stderr: 'ignore',
    }),
  );
  expect(await overMcp(client, sound).finally(() => client.close())).toContain('Passed 10 of 10.');

  const script = `
    import { createTrial } from 'tools-and-evidence/runtime';
    import { checkTranscript } from 'tools-and-evidence/transcript';
    import * as widgets from 'tools-and-evidence/widgets';
    const trial = createTrial();
    console.log(trial.call(trial.opening).observation.value, checkTranscript('{').ok, Object.keys(widgets).length);`;
  expect(await run(project, usersNode, ['--input-type=module', '-e', script], { FORCE_COLOR: '0' })).toBe(
    `9716 false ${widgets.length + 1}\n`,
  );

  cpSync('test/package/fixtures/app.tsx', join(project, 'app.tsx'));
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'nodenext',
    jsx: 'react-jsx',
    jsxImportSource: 'preact',
    skipDefaultLibCheck: true,
  };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['app.tsx'] }));
  await run(project, process.execPath, [resolve('node_modules/typescript/bin/tsc')]);

  await build({ absWorkingDir: project, entryPoints: ['app.tsx'], bundle: true, outdir: 'app' });
  const [code, styles] = ['js', 'css'].map((kind) => readFileSync(join(project, `app/app.${kind}`), 'utf8'));
  expect(code.match(/(?<=defineWidget\(")[\w-]+/g), 'only the widget that is used is bundled').toEqual([
    'controller-lab',
  ]);
  await host.open(`<style>${styles}</style><body><script src="${host.put('app.js', code)}"></script>`);
  await expect(page.getByText('Work out 84 ÷ 7.')).toHaveCSS('font-size', '20px');
  await play(page, ...PASS_TIMEOUT);
  await expect(page).toHaveTitle('lab: 1');
});

test('installed from a git URL, it builds itself and serves the course', async ({ page, project }) => {
  test.setTimeout(600_000);
  // The working tree rather than HEAD, so that what is tested is what is about to be committed.
  const repository = join(project, '../repository');
  const listed = await run('.', 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const path of listed.split('\0').filter((path) => existsSync(path)))
    cpSync(path, join(repository, path));
  const git = (...args) =>
    run(repository, 'git', [
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.org',
      '-c',
      'commit.gpgsign=false',
      ...args,
    ]);
  await git('init', '--quiet');
  await git('add', '--all');
  await git('commit', '--quiet', '--message', 'The working tree');

  await run(project, 'npm', ['install', `git+${pathToFileURL(repository)}`]);
  await expectServed(page, project);
});
