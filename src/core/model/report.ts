// A report, graded again from its moves.
import type { CheckStatus } from '../runtime/attempt.ts';
import type { ScenarioFile } from '../scenario/file/format.ts';
import { countOf } from '../text/words.ts';
import type { Report, Run } from './report-format.ts';
import { type Grade, type Sitting, sit } from './sitting.ts';
import { dealTrials, RULES, type Trial } from './trials.ts';

export interface GradedRun extends Run, Pick<Grade, 'kind'> {
  /** Absent on a record: a run that today's rules or trials cannot grade, and that keeps the grade it had. */
  readonly replay?: { readonly trial: Trial; readonly sitting: Sitting };
}

export interface GradedReport extends Omit<Report, 'runs'> {
  readonly runs: readonly GradedRun[];
  /** What a reader should know before trusting the score. */
  readonly notes: readonly string[];
}

export function summaryOf(runs: readonly Pick<Run, 'status'>[]): Report['summary'] {
  const count = (wanted: CheckStatus): number => runs.filter(({ status }) => status === wanted).length;
  return { passed: count('pass'), failed: count('fail'), notRun: count('not-run') };
}

export type Scenarios = ReadonlyMap<string, ScenarioFile>;

/** The report's scenarios must have been checked, as `checkReport` does. */
export function gradeReport(report: Report, builtIn: Scenarios): GradedReport {
  const own = Object.entries(report.scenarios) as [string, ScenarioFile][];
  const scenarios = new Map([...own, ...builtIn]);
  const isToday = report.rules === RULES;
  const sets = isToday ? [...new Set(report.runs.map(({ set }) => set))] : [];
  const dealt = new Map(sets.map((set) => [set, dealTrials(set, report.seed, scenarios)]));
  const runs = report.runs.map((run): GradedRun => {
    const trial = dealt.get(run.set)?.[run.number - 1];
    if (trial?.id !== run.trial) return run;
    const sitting = sit(trial, run.moves);
    const message = run.status === 'not-run' ? run.message : 'Its moves end before the trial does.';
    const grade = sitting.grade ?? { status: 'not-run', message };
    return { ...run, title: trial.title, ...grade, replay: { trial, sitting } };
  });
  const records = runs.filter(({ replay }) => !replay).length;
  const changed = runs.filter(({ status }, index) => status !== report.runs[index]?.status).length;
  const why = isToday ? 'on trials that have since changed' : 'under other rules than today’s';
  const notes = [
    records > 0 &&
      `This report has ${countOf(records, 'run')} played ${why}. Those grades are the file’s own record, and were not made again.`,
    changed > 0 &&
      `In ${countOf(changed, 'run')}, the moves earn another grade than the file gives. The moves count.`,
  ].filter((note) => note !== false);
  return { ...report, runs, summary: summaryOf(runs), notes };
}
