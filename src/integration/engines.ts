// The site's engines/. Python's large files go under python/; the rest is small enough to precache.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { unseen } from '../../content/debugging/unseen.ts';
import type { PythonRelease } from '../engines/python/download.ts';
import { type Bundling, bundle } from './bundle.ts';
import { readCases } from './content/debugging-cases.ts';
import { readHarness } from './content/node-python.ts';
import type { Files, Output } from './site.ts';

const { resolve } = createRequire(import.meta.url);
const readPyodide = (name: string): Promise<Buffer> => readFile(resolve(`pyodide/${name}`));

/**
 * Compressed here, because a static host may not do it, and so that progress counts real bytes.
 * The names do not end in .gz, which some hosts take as a cue to unpack the file on the way.
 */
async function packPython(): Promise<{ release: PythonRelease; files: Files }> {
  const files: Files = {};
  const { version } = JSON.parse(String(await readPyodide('package.json')));
  async function pack(name: string, compress: boolean): Promise<{ path: string; bytes: number }> {
    const original = await readPyodide(name);
    const data = compress ? await promisify(gzip)(original) : original;
    const path = `engines/python/${version}/${name}${compress ? '.bin' : ''}`;
    files[path] = data;
    return { path, bytes: data.length };
  }
  const [wasm, script, library] = await Promise.all([
    pack('pyodide.asm.wasm', true),
    pack('pyodide.asm.mjs', true),
    pack('python_stdlib.zip', false),
  ]);
  return { release: { version, parts: { wasm, script, library } }, files };
}

/** No edit changes it, so the dev server packs it once. */
let python: ReturnType<typeof packPython> | undefined;

const script = async (entry: string, bundling?: Bundling): Promise<string> =>
  (await bundle(`src/engines/${entry}`, bundling)).code;

async function make(): Promise<Files> {
  python ??= packPython();
  const { release, files } = await python;
  const { info } = JSON.parse(String(await readPyodide('pyodide-lock.json')));
  const small: Files = {
    'engines/editor.js': await script('editor/editor.ts'),
    'engines/debugger.js': await script('python/debugger.ts', {
      constants: { CASES: readCases(), UNSEEN: unseen, RELEASE: release },
    }),
    'engines/grader.js': await script('grader.ts', { constants: { RELEASE: release } }),
    'engines/python-worker.js': await script('python/worker.ts', {
      constants: { HARNESS: readHarness(), LOCK_FILE: JSON.stringify({ info, packages: {} }) },
      external: [/^node:/, 'ws'],
    }),
    // A classic script, since a page opened from disk cannot start a module worker from a blob.
    'engines/quickjs-worker.js': await script('javascript/worker.ts', {
      constants: { 'import.meta.url': 'file:///' },
      output: { format: 'iife' },
    }),
    'engines/quickjs.wasm': await readFile(resolve('@jitl/quickjs-wasmfile-release-sync/wasm')),
  };
  // A statement and not a comment, so that a host that minifies scripts leaves it in.
  const hash = createHash('sha256');
  for (const data of Object.values(small)) hash.update(data);
  const stamp = hash.digest('hex').slice(0, STAMP_LENGTH);
  for (const path of Object.keys(small))
    if (path.endsWith('.js')) small[path] += `\n;globalThis.enginesRelease="${stamp}"`;
  return { ...files, ...small };
}

const STAMP_LENGTH = 10;
/** What the engines' scripts end with, by which a frame knows those of its own release. */
export const stampOf = (files: Files): string =>
  String(files['engines/editor.js']).slice(-STAMP_LENGTH - 1, -1);

export const engines: Output = { at: 'engines/', make };
