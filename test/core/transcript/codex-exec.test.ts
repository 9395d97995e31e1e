import { expect, test } from 'vitest';
import { checkTranscript } from '../../../src/core/transcript/index.ts';

const START = '{"type":"thread.started","thread_id":"t"}';
const edit = (id, status = 'completed') =>
  JSON.stringify({
    type: 'item.completed',
    item: { id, type: 'file_change', changes: [{ path: 'pier.py', kind: 'update' }], status },
  });
const kindsIn = (...lines) => checkTranscript(lines.join('\n')).findings.map(({ kind }) => kind);

test('edits of one file are different calls, though the log has only their paths', () => {
  expect(kindsIn(START, ...['a', 'b', 'c', 'd'].map((id) => edit(id)))).toEqual([]);
  expect(kindsIn(START, edit('a', 'failed'), edit('b', 'failed'))).toEqual(['error-result', 'error-result']);
});

const MIXED = [
  'Reading additional input from stdin...',
  START,
  edit('a'),
  '2027-01-05T09:00:00.123456Z ERROR codex_core::tools::router: error=no such lines in pier.js:',
  '{ tide: "high" },',
  '```',
  edit('b'),
];

test.each(['\n', '\r\n'])('a log that caught standard error is read, and says what was left out', (end) => {
  const { calls, notes } = checkTranscript(MIXED.join(end));
  expect(calls.map(({ id }) => id)).toEqual(['a', 'b']);
  expect(notes).toEqual([expect.stringMatching(/^Not read: 2 diagnostics/)]);
});

test('any other stray line is still refused, at its own line', () => {
  expect(checkTranscript([...MIXED, 'oops'].join('\n')).message).toMatch(/Line 8.*"oops"/);
});
