import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod';
import { unseen } from '../../../content/debugging/unseen.ts';
import { testNames } from '../../core/debugging/scenario.ts';
import type { SourceFiles } from '../../core/debugging/tools.ts';

const FOLDER = fileURLToPath(new URL('../../../content/debugging/', import.meta.url));

const listSchema = z
  .array(z.strictObject({ id: z.string(), title: z.string(), brief: z.string(), hints: z.array(z.string()) }))
  .min(1);

function readCase(id: string): SourceFiles {
  const folder = join(FOLDER, id);
  if (!existsSync(folder))
    throw new Error(
      `content/debugging/cases.json lists "${id}", which has no folder. Add content/debugging/${id}/.`,
    );
  const paths = readdirSync(folder).filter((path) => path.endsWith('.py'));
  // A checkout on Windows may have CRLF, which the editor would turn into a change on every line.
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8').replaceAll('\r\n', '\n');
  const files = Object.fromEntries(paths.sort().map((path) => [path, read(path)]));
  if (testNames(files).length === 0)
    throw new Error(`content/debugging/${id}/ has no tests. Add a test_*.py with a unittest.TestCase.`);
  if (!unseen[id]?.inputs.length)
    throw new Error(
      `content/debugging/unseen.ts has no inputs for "${id}". Add some that its tests do not try.`,
    );
  return files;
}

/** The files of each debugging case, by its id. */
export function readCases(): Record<string, SourceFiles> {
  const list = listSchema.safeParse(JSON.parse(readFileSync(join(FOLDER, 'cases.json'), 'utf8')));
  if (!list.success) throw new Error(`content/debugging/cases.json:\n${z.prettifyError(list.error)}`);
  return Object.fromEntries(list.data.map(({ id }) => [id, readCase(id)]));
}
