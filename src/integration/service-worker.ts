// Makes the built site a release: names it after its content, and writes the worker that saves it.
import { createHash } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundle } from './bundle.ts';
import { setAttributes } from './page-edit.ts';
import { basePath } from './settings.ts';
import { filesIn, isPage, isSmallEngine, pathOfPage, writeInto } from './site-files.ts';

const RELEASE_FOLDER = /^assets\/release-\w+\//;

/** These have fixed names and are loaded late, so each release gets its own copies. */
const isLate = (file: string): boolean => file.startsWith('find/') || isSmallEngine(file);

const isSaved = (file: string): boolean =>
  isLate(file) || (isPage(file) && file !== '404.html') || /^(assets\/|icon|manifest\.)/.test(file);

async function script(entry: string, format: 'esm' | 'iife', given: object): Promise<string> {
  const constants = { 'process.env.NODE_ENV': 'production', ...given };
  return (await bundle(`src/site/offline/${entry}.ts`, { constants, output: { format } })).code;
}

const statusScript = (RELEASE: string): Promise<string> => script('status', 'esm', { RELEASE });
const workerScript = (RELEASE: string, FILES: object[]): Promise<string> =>
  script('worker', 'iife', { RELEASE, FILES });

/** Points a page at a release's folder, or at none. */
function stamped(file: string, bytes: Buffer, folder: string): Buffer {
  if (!isPage(file)) return bytes;
  return Buffer.from(setAttributes(String(bytes), 'meta[name=release]', { content: basePath + folder }));
}

/** It may be run again on a site that has been edited since. */
export async function buildServiceWorker(outDir: string): Promise<void> {
  const files = new Map<string, Buffer>();
  for (const file of await filesIn(outDir)) {
    const earlier = file.match(RELEASE_FOLDER)?.[0];
    if (earlier) await rm(join(outDir, earlier), { recursive: true, force: true });
    else if (isSaved(file) || isPage(file)) files.set(file, await readFile(join(outDir, file)));
  }

  const register = await script('register', 'iife', {});
  const hash = createHash('sha256')
    .update(register)
    .update(await statusScript(''))
    .update(await workerScript('', []));
  for (const [file, bytes] of files) hash.update(file).update(stamped(file, bytes, ''));
  const release = hash.digest('hex').slice(0, 10);
  const folder = `assets/release-${release}/`;
  files.set(`${folder}offline.js`, Buffer.from(await statusScript(release)));
  files.set(`${folder}register.js`, Buffer.from(register));

  const entries = [];
  for (const [file, original] of files) {
    const target = isLate(file) ? folder + file : file;
    const bytes = stamped(file, original, folder);
    await writeInto(outDir, target, bytes);
    if (!isSaved(file)) continue;
    entries.push({
      url: `./${pathOfPage(target)}`,
      // With no revision, Workbox lets the browser's own cache answer, which suits a name that never changes.
      revision: target.startsWith('assets/') ? null : release,
      integrity: `sha256-${createHash('sha256').update(bytes).digest('base64')}`,
    });
  }
  await writeFile(join(outDir, 'sw.js'), await workerScript(release, entries));
}
