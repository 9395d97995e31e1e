// Moves a finished build into its folder. That may hold other people's files, so the build keeps a list of its own.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { filesIn } from './site-files.ts';

const LIST = '.built-files';

function ownFiles(folder: string): string[] {
  const list = join(folder, LIST);
  if (!existsSync(list)) return [];
  return readFileSync(list, 'utf8')
    .split(/\r?\n/)
    .filter((path) => path && !path.split(/[\\/]/).includes('..'));
}

function checkNothingIsLost(folder: string, files: readonly string[], own: ReadonlySet<string>): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Error(`${folder} is a file. Set OUT_DIR to a folder.`);
  const clashes = files.filter((path) => !own.has(path) && existsSync(join(folder, path)));
  if (clashes.length > 0)
    throw new Error(
      `${folder} already has ${clashes.slice(0, 3).join(', ')}${clashes.length > 3 ? ' and more' : ''}, which this build did not write and would overwrite. Nothing was changed. Move them, or set OUT_DIR to another folder.`,
    );
}

async function removeWithEmptyFolders(folder: string, path: string): Promise<void> {
  await rm(join(folder, path), { force: true });
  // rmdir refuses a folder that has anything in it.
  for (let above = dirname(path); above !== '.'; above = dirname(above))
    await rmdir(join(folder, above)).catch(() => {});
}

export async function publish(staging: string, folder: string): Promise<void> {
  const files = await filesIn(staging);
  const own = new Set(ownFiles(folder));
  checkNothingIsLost(folder, files, own);
  await mkdir(folder, { recursive: true });
  // Copying can run out of room, so all of it is done before any file is replaced.
  const incoming = await mkdtemp(join(folder, '.incoming-'));
  try {
    await cp(staging, incoming, { recursive: true });
    for (const path of files) await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, LIST), [...new Set([...own, ...files])].join('\n'));
    for (const path of files) await rename(join(incoming, path), join(folder, path));
  } finally {
    await rm(incoming, { recursive: true });
  }
  for (const path of own.difference(new Set(files))) await removeWithEmptyFolders(folder, path);
  await writeFile(join(folder, LIST), files.join('\n'));
}
