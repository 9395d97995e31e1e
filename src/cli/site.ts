import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from './refusal.ts';

export interface Site {
  readonly folder: string;
  /** The path that it was built to be served under. Starts and ends with a slash. */
  readonly base: string;
}

export function readSite(folder: string): Site {
  const home = join(folder, 'index.html');
  if (!existsSync(home))
    throw new Refusal(`There is no built site in ${folder}. Run \`npm run build\` first.`);
  // The pages' own links cannot disagree with the build, as a setting read now could.
  return { folder, base: /href="(\/[^"]*)icon\.svg"/.exec(readFileSync(home, 'utf8'))?.[1] ?? '/' };
}
