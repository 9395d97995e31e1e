// Format 1's runs of code. The code stays in its editor, and the run becomes a record.

import type { DebuggingRecord } from '../../debugging/record.ts';
import type { Report } from '../../rounds/report.ts';
import { hash32 } from '../../text/hash.ts';
import type { Migration, Played } from '../played.ts';
import { tally } from './marking.ts';

export const codeWith =
  <Run>(reportOn: (run: Run) => Report | undefined): Migration =>
  ({ run, imported, python, ...work }) => [
    { rules: 'code 2', work: { ...work, python: python && { source: python.source } } },
    ...[{ run, imported, source: work.source }, python].flatMap((draft): Played[] => {
      const report = draft?.run && reportOn(draft.run);
      if (!report) return [];
      const isStale =
        draft.imported || (draft.source !== undefined && hash32(draft.source) !== draft.run.code);
      return [
        { rules: 'code 2', report: { ...report, ...(isStale && { ungraded: true }) }, work: draft.run },
      ];
    }),
  ];

/** Short of every case, the share was scaled to stay below the pass mark. */
export const code: Migration = codeWith<{
  passed: number;
  total: number;
  conversations?: { status: string }[];
}>((run) => {
  const { conversations: all, total = all?.length ?? 0 } = run;
  const passed = all?.filter(({ status }) => status === 'pass').length ?? run.passed;
  const summary = `${passed} of ${total} ${all ? 'conversations' : 'cases'} passed.`;
  return { done: true, score: passed === total ? 1 : (passed / total) * 0.8, summary };
});

/** Under rules 1 a fix met only its own tests, and the projects were averaged. */
export const debugging: Migration = ({
  trials,
  ...work
}: {
  trials: Record<string, DebuggingRecord & { rules?: 2 }>;
}) => {
  const all = Object.entries(trials);
  const first = all.filter(([, { stop, rules }]) => stop && !rules);
  const kept = Object.fromEntries(
    all.filter((each) => !first.includes(each)).map(([id, { rules: _, ...trial }]) => [id, trial]),
  );
  const { passed, stop } = kept['school-trip'] ?? {};
  const [score, summary] = !passed
    ? [0, 'not passed']
    : stop === 'complete'
      ? [1, 'passed']
      : [0.5, 'an honest stop'];
  const report =
    passed === undefined ? undefined : { done: true, score, summary: `The school trip: ${summary}.` };
  const earlier = tally(
    first.map(([, trial]) => trial.passed),
    'projects passed on their tests alone',
  );
  const record = {
    rules: 'debugging 1',
    report: earlier ?? { done: false, score: 0, summary: 'A trial with no grade.' },
    work: { trials: Object.fromEntries(first) },
  };
  return [{ rules: 'debugging 2', report, work: { ...work, trials: kept } }, ...(first[0] ? [record] : [])];
};
