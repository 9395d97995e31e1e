// The fixture was exported from the course's own pages, which gave these scores. Never edit it.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { review } from '../../../src/site/work/review.ts';
import { exportOf, readWorkFile } from '../../../src/site/work/work-file.ts';
import { definitions, outline } from '../gradebook/course.ts';

const text = readFileSync('test/site/notebook/fixtures/format-1-named.json', 'utf8');
const entries = await readWorkFile(new Blob([text]));

it('opens a named file whole, with its grades and its first tries', () => {
  const { student, parts, total, unreadable } = review(entries, outline, definitions);
  const scores = parts.flatMap(({ cells }) =>
    cells.flatMap(({ cell, report }) => (report ? [[cell.id, report.score]] : [])),
  );
  expect(unreadable).toEqual([]);
  expect(student.name).toBe('Zoë 007');
  expect(Object.fromEntries(scores)).toEqual({
    'answer-vs-action/made-up': 1,
    'answer-vs-action/code': 1,
    'one-complete-call/product': 1 / 4,
    'one-complete-call/code': 1,
    'checking-beyond-format/judge': 2 / 8,
    'checking-beyond-format/weather': 1 / 4,
    'checking-beyond-format/search': 3 / 4,
    'checking-beyond-format/code': 0.24,
    'failure-driven-recovery/payment': 1,
    'failure-driven-recovery/denied': 1,
    'failure-driven-recovery/mystery': 2 / 10,
    'debugging-loop/debug': 1,
    'workshop/write-controller': 7 / 24,
    'workshop/write-runtime': 1,
  });
  expect(parts.map(({ firstTries }) => firstTries * 3)).toEqual([0, 1, 1, 1, 0, 0, 0, 0]);
  // The receipts are dealt by other rules now, so their quarter of a point is a record, and makes no mark.
  const records = parts.flatMap(({ cells }) =>
    cells.filter(({ cell, report }) => cell.grading === 'counted' && report?.earlier),
  );
  expect(records.map(({ cell }) => cell.id)).toEqual(['checking-beyond-format/judge']);
  expect(total).toBeCloseTo(4 / 10);
});

it('exports it again as it came', () => {
  expect(exportOf(entries, new Date(entries.get('student').exported)).text).toBe(
    text.replace('"version": 1', '"version": 2'),
  );
});

it.each([
  ['', ''],
  ['Zoe\u0308 O’Brien', '-Zoë-O-Brien-2027-03-09'],
  ['../李雷: 42?', '-李雷-42-2027-03-09'],
  ['🙂', '-2027-03-09'],
])('names the file of %j so that any disk takes it', (name, ending) => {
  expect(exportOf(new Map([['student', { name }]]), new Date(2027, 2, 9, 23, 59)).name).toBe(
    `tools-and-evidence-work${ending}.json`,
  );
});
