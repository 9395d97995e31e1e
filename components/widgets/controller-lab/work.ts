import * as z from 'zod/mini';
import { creditFor } from '../../../src/core/rounds/mark.ts';
import { misreadingIn } from '../../../src/core/rounds/misreading.ts';
import { playCases, roundSchema } from '../../../src/core/rounds/round.ts';
import { moveSchema } from '../../../src/core/runtime/moves.ts';
import { mysteryCases, shortCases } from '../../../src/core/worlds/lab/mystery.ts';
import { presets } from '../../../src/core/worlds/lab/presets.ts';
import { replayRecord, type TrialRecord, trialRecordSchema } from '../../../src/core/worlds/lab/record.ts';
import { optionsProblem } from '../../../src/core/worlds/lab/scenario.ts';
import type { WidgetOptions, WorkDefinition } from '../../host/cell.ts';
import { defineRound } from '../../host/round.ts';
import { fitsOptions, freshTrial, readTrial } from '../../host/shared-trial.ts';

export const MYSTERY = 'mystery';
/** The timeout, with a coach beside it and the call fixed. */
export const GUIDED = 'guided';

/** The call in the editor, while it differs from the last one sent. */
const draft = z.optional(z.string());

const schema = z.strictObject({
  draft,
  /** The latest stopped trial of each preset. */
  stopped: z.optional(z.array(trialRecordSchema)),
  /** Trials that were under way when another preset was chosen. */
  paused: z.optional(z.array(z.strictObject({ trial: trialRecordSchema, draft }))),
  round: z.optional(roundSchema(moveSchema)),
  /** With no preset: whether the round is on screen, in place of the practice. */
  inRound: z.optional(z.boolean()),
});
export type Work = z.infer<typeof schema>;

export function startingTrial(options: WidgetOptions): TrialRecord {
  const { preset = GUIDED } = options;
  return freshTrial({ ...options, preset: preset === GUIDED || preset === MYSTERY ? 'timeout' : preset });
}

export const mystery = defineRound({
  move: moveSchema,
  what: 'mystery cases passed',
  play: ({ seed = 0, played }) => playCases(mysteryCases(seed), played),
  own: { draft },
});

/** With no preset, the named trials are practice, and this is what counts. */
export const short = defineRound({
  move: moveSchema,
  what: 'trials passed',
  play: ({ seed = 0, played }) => playCases(shortCases(seed), played),
  own: { draft },
});

const RULES: Record<string, string> = { '': 'lab 3', [MYSTERY]: 'mystery 3', denied: 'trial 3' };

const describeCredit = (credit: number): string =>
  credit === 1 ? 'passed' : credit > 0 ? 'half a pass' : 'not passed';

export const work: WorkDefinition<Work> = {
  schema,
  initial: {},
  rules: ({ preset = '' }) => RULES[preset] ?? 'trial 2',
  carry: ({ stopped, paused, draft }) => ({ stopped, paused, draft }),
  formatOne: async () => (await import('../../../src/core/saved/format-1/trials.ts')).lab,
  keepsBest: true,
  optionsProblem: (options) => optionsProblem(startingTrial(options)),
  cases: ({ round, stopped = [] }, options) => [
    ...stopped.map(replayRecord).map((state) => ({
      title: '',
      mark: state.verdict,
      misreading: misreadingIn(state),
      isPractice: !options.preset,
    })),
    ...(round ? (options.preset ? mystery : short).play(round, options) : []),
  ],
  assess(saved, cell) {
    if (cell.options.preset === MYSTERY) return mystery.assess(saved, cell);
    if (!cell.options.preset) {
      const isBegun = saved.round ?? saved.stopped?.[0] ?? readTrial(cell)?.moves[0];
      return (
        short.assess(saved, cell) ??
        (isBegun && { done: false, score: 0, summary: 'The round is still to come.' })
      );
    }
    const graded = (saved.stopped ?? [])
      .filter((record) => fitsOptions(record, cell.options) && replayRecord(record).verdict)
      .map((record) => ({ title: presets[record.preset].title, credit: creditFor(replayRecord(record)) }));
    if (graded.length === 0)
      return readTrial(cell)?.moves[0] && { done: false, score: 0, summary: 'A trial is under way.' };
    return {
      done: true,
      score: graded.reduce((total, { credit }) => total + credit, 0) / graded.length,
      summary: graded.map(({ title, credit }) => `${title}: ${describeCredit(credit)}.`).join(' '),
    };
  },
};
