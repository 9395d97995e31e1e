import * as z from 'zod/mini';
import cases from '../../../content/debugging/cases.json' with { type: 'json' };
import { type DebuggingRecord, debuggingRecordSchema } from '../../../src/core/debugging/record.ts';
import type { WorkDefinition } from '../../host/cell.ts';

export { cases };

export const questions = [
  ['action', 'What is your first action?'],
  ['evidence', 'What evidence will it give you?'],
  ['recovery', 'If it goes otherwise, what then?'],
] as const;

export const stages = ['plan', 'run', 'compare'] as const;
export type Stage = (typeof stages)[number];

const schema = z.strictObject({
  plan: z.strictObject({ action: z.string(), evidence: z.string(), recovery: z.string() }),
  stage: z.optional(z.enum(stages)),
  /** Absent until the worked answer is first opened. */
  answerIsOpen: z.optional(z.boolean()),
  /** Whether the reader has asked for the full tools, in place of the ready-made choices. */
  hasFullTools: z.optional(z.boolean()),
  /** The id of the case on screen. */
  at: z.optional(z.string()),
  /** By the case's id. */
  trials: z.record(z.string(), debuggingRecordSchema),
  /** What is typed and not yet saved or sent, by the case's id and then by path or field. */
  drafts: z.record(z.string(), z.record(z.string(), z.string())),
});
export type Work = z.infer<typeof schema>;

export const isPlanned = ({ plan }: Work): boolean => questions.every(([name]) => plan[name].trim());

/** The case that the worked answer solves, and that the cell is scored on. The others are extra practice. */
export const MAIN_CASE = cases[0]?.id ?? '';

/** Someone who has not said is taken to, if they have typed code here before. */
export const writesCode = ({ hasFullTools, drafts }: Work): boolean =>
  hasFullTools ?? Object.keys(drafts[MAIN_CASE] ?? {}).length > 0;

/** True, but not the task done. It stays below the pass mark, or twenty idle edits would earn a pass. */
const HONEST_STOP = 0.5;

export function stageOf({ stage, trials, answerIsOpen }: Work): Stage {
  return stage ?? (Object.keys(trials).length > 0 ? 'run' : answerIsOpen ? 'compare' : 'plan');
}

export const isFixed = (record: DebuggingRecord | undefined): boolean =>
  record?.passed === true && record.stop === 'complete';

function scoreOf({ trials }: Work): number | undefined {
  const main = trials[MAIN_CASE];
  return main?.passed === undefined ? undefined : isFixed(main) ? 1 : main.passed ? HONEST_STOP : 0;
}

function inWords(record: DebuggingRecord | undefined): string {
  if (!record || (!record.stop && record.calls.length === 0)) return 'not played';
  if (record.imported) return 'ungraded until it is run again';
  if (!record.passed) return record.passed === undefined ? 'under way' : 'not passed';
  if (!isFixed(record)) return 'an honest stop, with the bug not fixed';
  return record.answerOpenedFirst ? 'passed, after opening the worked answer' : 'passed';
}

const withoutGrade = ({ passed: _, ...record }: DebuggingRecord): DebuggingRecord =>
  record.calls.length > 0 ? { ...record, imported: true } : { calls: [] };

export const work: WorkDefinition<Work> = {
  schema,
  initial: { plan: { action: '', evidence: '', recovery: '' }, trials: {}, drafts: {} },
  rules: () => 'debugging 2',
  formatOne: async () => (await import('../../../src/core/saved/format-1/code.ts')).debugging,
  carry: (earlier) => ({ ...earlier, trials: {} }),
  keepsBest: true,
  writing: ({ plan }) => questions.map(([name, question]) => ({ question, answer: plan[name] })),
  distrust: (saved, arrived = saved) => ({
    ...saved,
    trials: Object.fromEntries(
      Object.entries(saved.trials).map(([id, record]) => [
        id,
        record === arrived.trials[id] ? withoutGrade(record) : record,
      ]),
    ),
  }),
  assess(saved) {
    // The plan counts by itself, since Python cannot be had everywhere.
    const hasCompared = isPlanned(saved) && saved.answerIsOpen !== undefined;
    const played = cases.filter(({ id }) => saved.trials[id]?.stop || saved.trials[id]?.calls.length);
    if (!hasCompared && played.length === 0) return undefined;
    const lines = cases
      .filter((each) => played.includes(each) || (each.id === MAIN_CASE && played.length > 0))
      .map(({ id, title }) => `${title}${id === MAIN_CASE ? '' : ' (extra)'}: ${inWords(saved.trials[id])}.`);
    const score = scoreOf(saved);
    return {
      done: hasCompared || played.some(({ id }) => saved.trials[id]?.passed !== undefined),
      ...(score === undefined && { ungraded: true }),
      score: score ?? 0,
      summary: [hasCompared && 'Plan written.', ...lines].filter(Boolean).join(' '),
    };
  },
};
