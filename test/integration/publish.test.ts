import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { publish } from '../../src/integration/publish.ts';
import { filesIn, writeInto } from '../../src/integration/site-files.ts';

const scratch = mkdtempSync(join(tmpdir(), 'publish-'));
afterAll(() => rmSync(scratch, { recursive: true }));

async function folderOf(files) {
  const folder = mkdtempSync(join(scratch, 'folder-'));
  for (const [path, text] of Object.entries(files)) await writeInto(folder, path, text);
  return folder;
}
const contentsOf = async (folder) =>
  Object.fromEntries(
    (await filesIn(folder))
      .filter((path) => path !== '.built-files')
      .map((path) => [path, readFileSync(join(folder, path), 'utf8')]),
  );

test('a build replaces and removes its own files, and leaves everyone else’s', async () => {
  const out = await folderOf({ CNAME: 'mine', 'assets/photo.jpg': 'mine' });
  await publish(await folderOf({ 'index.html': 'one', 'assets/a.js': 'one', 'old/index.html': 'one' }), out);
  await writeInto(out, 'old/notes.txt', 'mine');
  await publish(await folderOf({ 'index.html': 'two', 'assets/b.js': 'two' }), out);
  expect(await contentsOf(out)).toEqual({
    CNAME: 'mine',
    'assets/photo.jpg': 'mine',
    'old/notes.txt': 'mine',
    'index.html': 'two',
    'assets/b.js': 'two',
  });
});

test('a file that the build did not write is never overwritten', async () => {
  const out = await folderOf({ 'index.html': 'my home page' });
  await expect(publish(await folderOf({ 'index.html': 'one', 'a.js': 'one' }), out)).rejects.toThrow(
    /already has index.html, which this build did not write/,
  );
  expect(await contentsOf(out)).toEqual({ 'index.html': 'my home page' });
  await expect(publish(out, join(out, 'index.html'))).rejects.toThrow(/is a file/);
});

test('a downloaded copy of the course does not make a folder the build’s own', async () => {
  const site = (text) => ({ 'index.html': text, 'download/tools-and-evidence.html': text });
  const out = await folderOf(site('mine'));
  await expect(publish(await folderOf(site('new')), out)).rejects.toThrow(/did not write/);
  expect(await contentsOf(out)).toEqual(site('mine'));
});
