import { expect, it } from 'vitest';
import { readWorkFile, workIn, writeWorkFile } from '../../../src/site/work/work-file.ts';

const entries = new Map([['cell:a/b', { draft: '<b>“é”</b>' }]]);
const text = writeWorkFile(entries);
const read = (...parts) => readWorkFile(new Blob(parts));

it.each([
  ['as written', text],
  ['with a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
])('reads an export %s', async (_name, bytes) => {
  expect(await read(bytes)).toEqual(entries);
});

it.each([
  ['', /empty/],
  [text.slice(0, 50), /cut short/],
  ['PK\u0003\u0004\0\0\0', /not JSON/],
  ['{"messages":[]}', /not a file that this course exported/],
  [text.replace('"version": 2', '"version": 99'), /format 99.*newer release/],
  [text.replace('entries', 'other'), /"entries" are missing/],
  [
    text.replace('"draft":', `"deep": ${'['.repeat(5000)}${']'.repeat(5000)}, "draft":`),
    /limit of 100 levels/,
  ],
  [text.padEnd(5_000_001), /limit of 5 MB/],
])('names what is wrong with a file (%#)', async (bytes, why) => {
  expect(await read(bytes)).toMatch(why);
});

it('neither exports nor imports grades and settings', async () => {
  const all = new Map([...entries, ['progress:a/b', { score: 1 }], ['setting:technical', true]]);
  expect(workIn({ keys: () => [...all.keys()], read: (key) => all.get(key) })).toEqual(entries);
  expect(await read(writeWorkFile(all))).toEqual(entries);
});
