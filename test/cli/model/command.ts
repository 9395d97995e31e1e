import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'model-run-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const reportIn = (folder, name = 'report.json') =>
  JSON.parse(readFileSync(join(folder, name), 'utf8'));

export function start(args, env = {}) {
  const child = spawn(process.execPath, ['src/cli/main.ts', ...args], { env });
  onTestFinished(() => void child.kill());
  return child;
}

export async function ended(child) {
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, code };
}
