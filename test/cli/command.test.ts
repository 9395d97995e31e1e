import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { exportSite } from '../../src/cli/export.ts';

const scratch = mkdtempSync(join(tmpdir(), 'command-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function folderOf(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), text);
  }
  return join(scratch, name);
}

const folder = folderOf('site', {
  'index.html': '<link rel="icon" href="/course/icon.svg">',
  '404.html': 'Our own 404',
  'teach/index.html': 'Teach',
  'engines/editor.js': '',
});
const env = { ...process.env, OUT_DIR: folder };
const run = (...args) => spawnSync(process.execPath, ['src/cli/main.ts', ...args], { env, encoding: 'utf8' });

test('it serves the site under its base path, and nothing else', async () => {
  const outside = folderOf('site-notes', { 'private.txt': 'private' });
  symlinkSync(outside, join(folder, 'link'));
  const server = spawn(process.execPath, ['src/cli/main.ts', '--port', '0'], { env });
  onTestFinished(() => {
    server.kill();
    rmSync(join(folder, 'link'));
  });
  const [, port] = /http:\/\/127\.0\.0\.1:(\d+)\/course\//.exec(await once(server.stdout, 'data'));
  // Not fetch, which would tidy the path before sending it.
  const ask = async (path, headers) => {
    const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
    return { status: response.statusCode, body: (await response.toArray()).join(''), ...response.headers };
  };

  expect(await ask('/course/teach/?widget=x', { range: 'bytes=4-1' })).toMatchObject({
    status: 200,
    body: 'Teach',
  });
  expect(await ask('/')).toMatchObject({ status: 302, location: '/course/' });
  expect(await ask('/course/teach?a=1?b')).toMatchObject({ status: 302, location: '/course/teach/?a=1?b' });
  expect(await ask('/course/engines/editor.js')).toMatchObject({ 'access-control-allow-origin': '*' });
  const elsewhere = ['..', '%2e%2e', 'teach/../..'].map((up) => `${up}/site-notes/private.txt`);
  for (const path of [
    ...elsewhere,
    '..%2fsite-notes%2fprivate.txt',
    'link/private.txt',
    '%',
    '%00',
    '/teach',
    'nope/',
  ])
    expect(await ask(`/course/${path}`), path).toMatchObject({ status: 404, body: 'Our own 404' });
  expect((await ask('/teach/')).status).toBe(404);

  expect(run('--port', port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
});

test('it explains itself', () => {
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('export <dir>') });
});

test.each([
  [['--port', '70000'], 'from 0 to 65535, but "70000" came'],
  [['--port'], 'but nothing came'],
  [['--prot', '80'], 'no option called --prot'],
  [['serve'], 'no command called "serve"'],
  [['export'], 'export takes one folder'],
])('%j is refused with its cause', (args, cause) => {
  expect(run(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
});

test('export writes beside other files, and never over them', () => {
  const site = { folder, base: '/' };
  const shared = folderOf('shared', { CNAME: 'mine' });
  expect(exportSite(site, shared)).toBe(4);
  expect(readFileSync(join(shared, 'teach/index.html'), 'utf8')).toBe('Teach');

  for (const path of ['teach/index.html', 'engines']) {
    const taken = folderOf(`taken-${path.length}`, { [path]: 'mine' });
    expect(() => exportSite(site, taken)).toThrow(
      `already has ${join(path)}, which the site would overwrite`,
    );
    expect(readdirSync(taken)).toHaveLength(1);
    expect(readFileSync(join(taken, path), 'utf8')).toBe('mine');
  }
  expect(() => exportSite(site, join(shared, 'CNAME'))).toThrow('is a file');
  expect(() => exportSite(site, join(shared, 'CNAME', 'below'))).toThrow('could not be written');
});
