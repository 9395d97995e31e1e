import { expect, it } from 'vitest';
import { readJson } from '../../../src/core/text/read-json.ts';
import { findSlips } from '../../../src/core/text/slips.ts';
import { checkTranscript } from '../../../src/core/transcript/index.ts';

it.each([
  ['{“a”: 1}', 'curly-quote'],
  ['{‘a’: 1}', 'curly-quote'],
  ["{'a': 1}", 'single-quote'],
  ['{`a`: 1}', 'backtick'],
  ['{"a": 1,}', 'trailing-comma'],
  ['{"a": 1 /* b */}', 'comment'],
  ['{"a": 6,940}', 'thousands-separator'],
  ['{"a": 3,5}', 'decimal-comma'],
  ['{"a": −1}', 'typographic-minus'],
  ['{"a"：1}', 'full-width-mark'],
  ['{"a":\u00a01}', 'invisible-character'],
  ['{"a": None}', 'python-word'],
  ['{"a": Decimal(1)}', 'python-object'],
  ['{a: 1}', 'bare-name'],
])('%s has one slip: %s', (text, kind) => {
  expect(findSlips(text).map((slip) => slip.kind)).toEqual([kind]);
});

it.each(['{“a”: 1}', '{"a": 1,}', '{"a": 1 // b\n}', '{"a": −1}', '{a: 1}'])(
  'a call and a transcript say the same of %s',
  (text) => {
    const [{ name, advice }] = findSlips(text);
    for (const { message } of [readJson(text), checkTranscript(text)]) {
      expect(message).toContain(name);
      expect(message).toContain(advice);
    }
  },
);

it('takes no escaped quote for the start of a text', () => {
  expect(readJson(`{"a": "${'\\"'.repeat(30_000)}`).message).toContain('ends early');
});
