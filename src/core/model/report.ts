// The report: who sat which trials, and every move. Users keep these files, so a version is read for good.
import * as z from 'zod/mini';
import { seedSchema } from '../rounds/seed.ts';
import type { CheckStatus } from '../runtime/attempt.ts';
import type { ScenarioFile } from '../scenario/file/format.ts';
import { countOf } from '../text/words.ts';
import { type Grade, modelMoveSchema, type Sitting, sit } from './sitting.ts';
import { dealTrials, RULES, type Trial } from './trials.ts';

export const FORMAT = 'tools-and-evidence-report';
export const VERSION = 1;
export const MOST_RUNS = 5000;
export const MOST_SCENARIOS = 50;

const runSchema = z.object({
  set: z.string(),
  number: z.int(),
  try: z.int(),
  /** The trial's `id`. */
  trial: z.number(),
  title: z.string(),
  /** The grade when it was written. It is used only if the moves cannot be graded again. */
  status: z.enum(['pass', 'fail', 'not-run']),
  message: z.string(),
  moves: z.array(modelMoveSchema),
});
export type Run = z.infer<typeof runSchema>;

export const reportSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  rules: z.number(),
  model: z.string(),
  /** Over MCP the server learns only the client's name, and that stands for the model's. */
  via: z.enum(['eval', 'mcp']),
  /** What was added to each request. */
  settings: z.record(z.string(), z.unknown()),
  date: z.string(),
  seed: seedSchema,
  summary: z.object({ passed: z.number(), failed: z.number(), notRun: z.number() }),
  runs: z.array(runSchema).check(z.minLength(1), z.maxLength(MOST_RUNS)),
  /** The user's own scenario files, by the name of their set. */
  scenarios: z.record(z.string(), z.unknown()),
});
export type Report = z.infer<typeof reportSchema>;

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
