import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { changed, textOf } from '../core/scenario/files.ts';

const run = (path, input = '') =>
  spawnSync(process.execPath, ['src/cli/main.ts', 'scenario', path], { input, encoding: 'utf8' });

test('a file as Windows saves it shows a way to pass each case, and exits with 0', () => {
  const { status, stdout } = run(
    '-',
    Buffer.from(`\ufeff${textOf('orders').replaceAll('\n', '\r\n')}`, 'utf16le'),
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /1\. Cut short\n.*Mill Café, page: 1.*fails arithmetic\n.*page: 2.*\n +Stop: complete/,
  );
});

test.each([
  [
    'mistakes',
    textOf('stock').replace('"title"', '"\\u001b[2J"'),
    /^-:1:1: title: It is missing.*\n-:3:3: \ufffd\[2J: It is not a field/,
  ],
  [
    'no way to pass',
    JSON.stringify(changed('stock', (file) => (file.evidence.anyOf[0].value = { count: 0 }))),
    /Problem: /,
  ],
])('a file with %s exits with 1', (_, text, words) => {
  expect(run('-', text)).toMatchObject({ status: 1, stdout: expect.stringMatching(words), stderr: '' });
});

test('the blind score is set against the pass mark', () => {
  expect(run('-', textOf('ticket')).stdout).toMatch(/scores \d+%, which is under the pass mark of 80%/);
  const easy = changed('stock', (file) => file.cases.splice(1));
  expect(run('-', JSON.stringify(easy)).stdout).toContain('scores 100%, which reaches the pass mark');
});

test('a file that is not there exits with 2', () => {
  expect(run('missing.json')).toMatchObject({ status: 2, stderr: expect.stringContaining('no such file') });
});
