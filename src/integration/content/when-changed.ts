import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Python takes seconds to start, so a step that needs it is skipped while its inputs are as `stamp` has them. */
export async function whenChanged(inputs: string[], stamp: string, step: () => Promise<void>): Promise<void> {
  const hash = createHash('sha256');
  for (const path of globSync(inputs).sort()) hash.update(path).update(readFileSync(path));
  const digest = JSON.stringify(hash.digest('hex'));
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  await step();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}
