import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { isNewEnough } from '../../src/cli/find-node.mjs';

/** Runs the launcher in a scratch project, as Node 20, with only the given programs on PATH. */
function launch(task, { programs = {}, env = {}, installed = true } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'launcher-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const folder of ['bin', 'src/cli']) mkdirSync(join(root, folder), { recursive: true });
  for (const file of ['launch.mjs', 'find-node.mjs']) cpSync(`src/cli/${file}`, join(root, 'src/cli', file));
  writeFileSync(join(root, 'src/cli/tasks.ts'), 'console.log("task", process.argv[2])');
  writeFileSync(
    join(root, 'package-lock.json'),
    JSON.stringify({ packages: installed ? {} : { 'node_modules/x': { version: '1.0.0' } } }),
  );
  writeFileSync(join(root, 'old.cjs'), 'Object.defineProperty(process, "version", { value: "v20.20.2" })');
  for (const [name, script] of Object.entries(programs))
    writeFileSync(join(root, 'bin', name), `#!/bin/sh\n${script}`, { mode: 0o755 });
  const result = spawnSync(process.execPath, ['--require', './old.cjs', 'src/cli/launch.mjs', task], {
    cwd: root,
    env: { PATH: join(root, 'bin'), ...env },
    encoding: 'utf8',
  });
  const log = join(root, 'log');
  return { ...result, log: existsSync(log) ? readFileSync(log, 'utf8') : '' };
}

const conda = `[ "$1" = --version ] && echo 1 && exit
echo "$@" >> log; /bin/mkdir -p "$5/bin"; /bin/ln -s "${process.execPath}" "$5/bin/node"`;

it('knows which versions of Node will do', () => {
  expect(['v20.20.2', 'v22.9.0', 'v22.23.3', 'v23.1.0', ''].filter(isNewEnough)).toEqual([]);
  expect(['v22.23.4', 'v22.100.0', 'v24.0.0\n', 'v100.0.0'].every(isNewEnough)).toBe(true);
});

it('stops with the version needed and how to get it, when it cannot fetch one', () => {
  expect(launch('build')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/needs Node 24.*nodejs\.org.*micromamba/s),
  });
});

it('fetches Node from conda-forge alone, says so, installs, and runs the task', () => {
  const { stdout, stderr, log } = launch('build', {
    installed: false,
    programs: { conda, npm: 'echo "npm $1 $TOOLS_AND_EVIDENCE_INSTALLING" >> log' },
  });
  expect(log).toMatch(/--override-channels --channel conda-forge nodejs=24\nnpm ci 1/);
  expect([stderr, stdout]).toEqual([
    expect.stringContaining('Node 24 in'),
    expect.stringContaining('task build'),
  ]);
});

it('never installs for prepare, and returns at once during its own install', () => {
  const programs = { conda, npm: 'echo npm >> log' };
  expect(launch('prepare', { programs, installed: false })).toMatchObject({ status: 0, log: '' });
  expect(launch('prepare', { programs, env: { TOOLS_AND_EVIDENCE_INSTALLING: '1' } })).toMatchObject({
    status: 0,
    log: '',
    stdout: '',
  });
});
