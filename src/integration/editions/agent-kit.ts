// download/agent-kit.zip: content/agent-kit/, with the licence.
import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { zipFiles } from '../../editions/scorm/zip.ts';

const FOLDER = 'content/agent-kit';
/** Named by kind, so that what a run of the kit leaves behind is not packed. */
const SOURCES = ['README.md', 'python/*.py', 'javascript/{*.js,package.json}'];

export function agentKit(): Uint8Array {
  const files = globSync(SOURCES, { cwd: FOLDER })
    .sort()
    .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(FOLDER, path))]);
  return zipFiles({ ...Object.fromEntries(files), LICENSE: readFileSync('LICENSE') });
}
