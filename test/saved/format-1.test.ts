// Every fixture was made by an earlier release, which gave these scores. Never edit one.

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { createHost } from '../../components/host/host.ts';
import { migrateCell, openCell, standingOf } from '../../components/host/saved-work.ts';
import { scoreIn } from '../../src/core/rounds/report.ts';
import { keeperOf } from '../../src/editions/frame/state.ts';
import { readSuspended } from '../../src/editions/scorm/course/suspended.ts';
import { unpack } from '../../src/editions/scorm/pack.ts';
import { totalFor } from '../../src/site/gradebook/export/columns.ts';
import { flagsIn, remarksOn } from '../../src/site/gradebook/marking/remarks.ts';
import { notebookBin } from '../../src/site/notebook/reset.ts';
import { createStore } from '../../src/site/notebook/store.ts';
import { review } from '../../src/site/work/review.ts';
import { readWorkFile, workIn } from '../../src/site/work/work-file.ts';
import { definitions, handIn, outline } from '../site/gradebook/course.ts';
import { CELLS } from '../site/gradebook/students.ts';
import { diskWith } from '../support/disk.ts';
import firstRounds from '../widgets/fixtures/first-rounds.json' with { type: 'json' };
import firstRules from '../widgets/fixtures/first-rules.json' with { type: 'json' };

const bytesOf = (name) => readFileSync(`test/saved/fixtures/${name}`);
const fixture = (name) => JSON.parse(bytesOf(`${name}.json`));
const storeOf = (name) => {
  const disk = diskWith(fixture(name));
  return createStore(() => disk, expect.fail);
};
const cellOf = (id, options) => ({ id, options, host: createHost({ setAside: expect.fail }) });

/** Migrates the work, saves it as JSON, and opens it in a release whose rules have all changed. */
function asRecord(widget, options, work, trial) {
  const [cell, definition] = [cellOf('c', options), definitions.get(widget)];
  cell.host.write('cell:c', work);
  cell.host.write('trial:c', trial);
  migrateCell(cell, definition, definition.migrate);
  cell.host.write('cell:c', JSON.parse(JSON.stringify(cell.host.read('cell:c'))));
  const later = { ...definition, rules: () => 'changed', assess: () => undefined };
  return {
    today: standingOf(cell, definition),
    record: standingOf(cell, later),
    ...openCell(cell, definition),
  };
}

describe.each([
  ...Map.groupBy(JSON.parse(gunzipSync(bytesOf('scored-rounds.json.gz'))), ({ widget }) => widget),
])('random rounds of %s', (widget, rounds) => {
  it('keep their scores, with none of today’s grading', () => {
    for (const { options, work, trial, then } of rounds) {
      const { record } = asRecord(widget, options, work, trial);
      // Two practice cases had a report of their own, with nothing in it.
      if (!record && !then.done) continue;
      expect([record.done, record.score, record.earlier], JSON.stringify(work)).toEqual([
        then.done,
        then.score,
        (then.done && !then.ungraded) || undefined,
      ]);
    }
  });

  it('are replayed to the same score where the rules have the same name, and are never a mark otherwise', () => {
    for (const { options, work, trial, then } of rounds) {
      const { today, records } = asRecord(widget, options, work, trial);
      const why = 'If its deal or marking has changed, give the widget’s `rules` a new name';
      expect(scoreIn(today), why).toBe(records.length > 0 ? undefined : scoreIn(then));
    }
  });
});

function expectScores(entries, then) {
  const { parts, unreadable } = review(entries, outline, definitions);
  const played = parts.flatMap(({ cells }) => cells).filter(({ cell }) => then(cell.id));
  expect(unreadable).toEqual([]);
  for (const { cell, report } of played)
    expect([cell.id, report?.done, report?.score]).toEqual([
      cell.id,
      then(cell.id).done,
      then(cell.id).score,
    ]);
  return played.length;
}

describe('a whole course', () => {
  const stored = storeOf('storage');
  const then = (id) => stored.read(`progress:${id}`);

  it('opens from storage, from an export, and from the copy that “Reset everything” kept', async () => {
    const reset = storeOf('storage-after-reset');
    const bin = notebookBin(reset);
    bin.restore(bin.list()[0]);
    expect(workIn(reset)).toEqual(workIn(stored));
    const exported = await readWorkFile(new Blob([bytesOf('export.json')]));
    for (const entries of [workIn(stored), exported]) {
      expect(expectScores(entries, then)).toBeGreaterThan(15);
      const { parts } = review(entries, outline, definitions);
      expect(
        parts.flatMap(({ questions }) => questions).filter(({ answer }) => answer === 'outdated'),
      ).toEqual([]);
      expect(JSON.stringify(parts.flatMap(({ cells }) => cells.map(({ writing }) => writing)))).toMatch(
        /function isRight.*Which one fails/,
      );
    }
  });

  it('opens from a course system', () => {
    const { entries, scores } = readSuspended(fixture('scorm-course').suspend_data);
    const scored = (id) => (typeof scores[id] === 'number' ? { done: true, score: scores[id] } : undefined);
    expect(expectScores(new Map(Object.entries(entries)), scored)).toBe(3);
  });

  it('opens as the first rules scored it', () => {
    expect(
      expectScores(new Map(Object.entries(firstRounds)), (id) => firstRounds[`progress:${id}`]),
    ).toBeGreaterThan(4);
    for (const [widget, { work, report }] of [
      ['payment-retry', firstRules.payment],
      ['debug-loop', firstRules.debugging],
    ])
      expect(asRecord(widget, {}, work).today).toMatchObject({
        done: true,
        earlier: true,
        score: report.score,
      });
  });
});

const { core, suspend_data: packed } = fixture('scorm-widget');
it.each([
  ...Object.entries(fixture('frames')),
  ['a course system', { state: JSON.parse(unpack(packed)), score: core.score.raw / 100 }],
])('a widget resumes what it sent to %s', async (_where, { state, score }) => {
  const definition = definitions.get(state.widget);
  const cell = cellOf(state.widget, Object.fromEntries(new URLSearchParams(state.task)));
  const keeper = keeperOf(cell, state.task, definition);
  expect(await keeper.restore(state, () => false)).toBeUndefined();
  expect(keeper.now().state.best.score).toBeCloseTo(score);
  expect(standingOf(cell, definition).score).toBeCloseTo(score);
});

const multiply = '{"tool":"calculator","arguments":{"operation":"multiply","a":347,"b":28}}';
it.each([
  [
    'failure-driven-recovery/lab',
    { stopped: [{ preset: 'success', moves: [{ call: multiply }, { stop: 'complete' }] }] },
  ],
  [
    CELLS.debug,
    {
      ...definitions.get('debug-loop').initial,
      trials: { 'school-trip': { calls: [{ text: '{}' }], stop: 'complete', passed: true } },
    },
  ],
  [CELLS.payment, { kept: { rules: 'mine', report: { done: true, score: 1, summary: 'Trust me.' } } }],
])(
  'a file that asks for other rules in %s is flagged, and counts only with the instructor’s tick',
  (id, work) => {
    const file = handIn({ [`cell:${id}`]: work });
    const counted = new Set([id]);
    expect(flagsIn(remarksOn([file]).get(file))).toEqual(['Earlier rules']);
    expect([
      totalFor(file, { counted }).most,
      totalFor(file, { counted, countsEarlier: true }).least,
    ]).toEqual([0, 1]);
  },
);

it('believes no score that is saved under today’s rules', () => {
  const claim = {
    rules: definitions.get('payment-retry').rules({}),
    report: { done: true, score: 1, summary: '' },
  };
  const file = handIn({
    [`cell:${CELLS.payment}`]: { kept: { ...claim, others: [{ ...claim, work: {} }] } },
  });
  expect(file.marks.get(CELLS.payment).kind).toBe('not played');
});
