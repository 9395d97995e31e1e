// A graded report, for a terminal.

import { type GradedReport, type GradedRun, summaryOf } from '../../core/model/report.ts';
import type { Run } from '../../core/model/report-format.ts';
import { FINISH, sit } from '../../core/model/sitting.ts';
import { everyTry, scoreInWords } from '../../core/model/tally.ts';
import { groupBy } from '../../core/text/lists.ts';
import { countOf } from '../../core/text/words.ts';
import { printable } from '../input.ts';
import { byKind, nameOfKind } from './kinds.ts';

const percent = (part: number, whole: number): string => `${Math.floor((100 * part) / whole)}%`;

export const nameOf = ({ set, number, title, try: turn }: Run): string =>
  `${set} ${number}, ${title}${turn > 1 ? ` (try ${turn})` : ''}`;

/** Words on the left, and numbers on the right. */
function table(head: readonly string[], rows: readonly (readonly (string | number)[])[]): string[] {
  const cells = [head, ...rows].map((row) => row.map(String));
  const width = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const widths = head.map((_, column) => width(column));
  const lines = cells.map((row) =>
    row.map((cell, column) => cell[column ? 'padStart' : 'padEnd'](widths[column] ?? 0)).join('   '),
  );
  return rows.length > 0 ? ['', ...lines] : [];
}

const AT_ONCE = [{ calls: [{ tool: FINISH, arguments: '{"reason": "complete"}' }] }];

/** What the score is worth. A record's trials cannot be dealt again, so it has no baseline. */
function baseline(runs: readonly GradedRun[]): string[] {
  const scored = runs.filter(({ status }) => status !== 'not-run');
  const grades = scored.map(({ replay }) => replay && sit(replay.trial, AT_ONCE).grade);
  if (grades.length === 0 || grades.includes(undefined)) return [];
  const passed = grades.filter((grade) => grade?.status === 'pass').length;
  return [`A script that always says "complete" at once passes ${passed} of the same ${grades.length}.`];
}

export function textOf({ model, date, seed, runs, summary, notes }: GradedReport): string {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
  const lost = runs.filter(({ status }) => status === 'fail').map((run) => `${nameOf(run)}: ${run.message}`);
  const causes = groupBy(
    runs.filter(({ status }) => status === 'not-run'),
    ({ message }) => message,
  );
  const notRun = [...causes].map(
    ([cause, [first, ...more]]) =>
      `${more.length > 0 || !first ? countOf(more.length + 1, 'trial') : nameOf(first)}: ${cause}`,
  );
  const sets = [...groupBy(runs, ({ set }) => set)].map(([set, each]) => [
    set,
    ...Object.values(summaryOf(each)),
  ]);
  const kinds = byKind(runs).map(({ kind, met, lost }) => [nameOfKind(kind), met.length, lost.length]);
  const steady = everyTry(runs);
  return [
    `${model}, ${date.slice(0, 10)}, seed ${seed}`,
    ...section('Lost', lost),
    ...section('Not run', notRun),
    ...table(['Trials', 'Passed', 'Failed', 'Not run'], sets),
    ...table(['Situation', 'Met in', 'Lost by it'], kinds),
    '',
    scoreInWords(summary),
    ...baseline(runs),
    ...(steady?.of
      ? [
          `Passed on every one of ${steady.tries} tries: ${steady.passed} of ${steady.of} (${percent(steady.passed, steady.of)}).`,
        ]
      : []),
    ...notes,
  ]
    .map(printable)
    .join('\n');
}
