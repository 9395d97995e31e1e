import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { fitSuspended, readSuspended } from '../../src/editions/scorm/course/suspended.ts';
import { MOST_SUSPEND_DATA, pack } from '../../src/editions/scorm/pack.ts';

const noise = (length) =>
  Array.from({ length }, (_, index) => createHash('sha256').update(`${length} ${index}`).digest('hex')).join(
    '',
  );
const scores = Object.fromEntries(
  Array.from({ length: 130 }, (_, index) => [`lesson-${index}/cell`, index / 137]),
);
const course = (entries) => ({ version: 1, attempt: 'abc', saves: 3, scores, entries });

const fitted = (entries) => fitSuspended(course(entries), {}, (id) => id === 'a/plan');

test('the scores of a course ten times as long fit, and then answers and the smaller cells', () => {
  const kept = { 'answer:a/q': { choice: 1 }, 'cell:a/small': noise(2), 'trial:a/small': noise(3) };
  const { packed, leftOut } = fitted({ 'cell:a/large': 'x', 'trial:a/large': noise(200), ...kept });
  expect(packed.length).toBeLessThanOrEqual(MOST_SUSPEND_DATA);
  expect(readSuspended(packed)).toEqual({ ...course(kept), stamps: [0, 0] });
  expect(leftOut).toEqual(['a/large']);
});

test('what the student wrote goes before what can be dealt again', () => {
  expect(fitted({ 'cell:a/round': noise(30), 'cell:a/plan': noise(40) }).leftOut).toEqual(['a/round']);
});

test('the scores are kept even when nothing else fits', () => {
  expect(readSuspended(fitted({ student: noise(300) }).packed)).toEqual({ ...course({}), stamps: [] });
});

test.each(['', 'not ours!', pack({ ...course({}), version: 3 }), pack({ ...course({}), scores: { a: 9 } })])(
  'what the course did not write is not read (%#)',
  (packed) => expect(readSuspended(packed)).toBeUndefined(),
);
