import * as z from 'zod/mini';
import { creditFor } from '../../../src/core/rounds/mark.ts';
import { type PlayedCase, playCases } from '../../../src/core/rounds/round.ts';
import { rulesOf, rulesSchema } from '../../../src/core/rounds/rules.ts';
import { seedSchema } from '../../../src/core/rounds/seed.ts';
import { moveSchema } from '../../../src/core/runtime/moves.ts';
import type { Files } from '../../../src/core/worlds/lab/files.ts';
import { mysteryCases } from '../../../src/core/worlds/lab/mystery.ts';
import { presets } from '../../../src/core/worlds/lab/presets.ts';
import { replayRecord, type TrialRecord, trialRecordSchema } from '../../../src/core/worlds/lab/record.ts';
import { optionsProblem } from '../../../src/core/worlds/lab/scenario.ts';
import type { WidgetOptions, WorkDefinition } from '../../host/cell.ts';
import type { Report } from '../../host/host.ts';
import { latestFinished, roundReport, withNewerRound } from '../../host/round-report.ts';
import { fitsOptions, freshTrial, readTrial } from '../../host/shared-trial.ts';

export const MYSTERY = 'mystery';
/** The timeout, with a coach beside it and the call fixed. */
export const GUIDED = 'guided';

/** The reader's moves in each case so far. The last is the case on screen. */
const roundSchema = z.strictObject({
  seed: seedSchema,
  rules: rulesSchema,
  played: z.array(z.array(moveSchema)),
});
export type Round = z.infer<typeof roundSchema>;

const schema = z.strictObject({
  /** The call in the editor, while it differs from the last one sent. */
  draft: z.optional(z.string()),
  /** The latest stopped trial of each preset. */
  stopped: z.array(trialRecordSchema),
  /** Trials that were under way when another preset was chosen. */
  paused: z.optional(z.array(z.strictObject({ trial: trialRecordSchema, draft: z.optional(z.string()) }))),
  inMystery: z.optional(z.boolean()),
  round: z.optional(roundSchema),
  lastRound: z.optional(roundSchema),
});
export type Work = z.infer<typeof schema>;

export function startingTrial(options: WidgetOptions): TrialRecord {
  const { preset = GUIDED } = options;
  return freshTrial({ ...options, preset: preset === GUIDED || preset === MYSTERY ? 'timeout' : preset });
}

/** Rounds are never changed, and one is asked about several times for each move. */
const replayed = new WeakMap<Round, PlayedCase<Files>[]>();

export function casesOf(round: Round): PlayedCase<Files>[] {
  const rules = rulesOf(round);
  const cases = replayed.get(round) ?? playCases(mysteryCases(round.seed, rules), round.played, rules);
  replayed.set(round, cases);
  return cases;
}

export function reportOnRound(round: Round | undefined): Report | undefined {
  const results = round ? casesOf(round).map(({ mark }) => mark?.passed) : [];
  return round && withNewerRound(roundReport(results, 'mystery cases passed'), round);
}

const describeCredit = (credit: number): string =>
  credit === 1 ? 'passed' : credit > 0 ? 'half a pass' : 'not passed';

export const work: WorkDefinition<Work> = {
  schema,
  initial: { stopped: [] },
  optionsProblem: (options) => optionsProblem(startingTrial(options)),
  assess({ stopped, round, lastRound, inMystery }, cell) {
    const { preset } = cell.options;
    const mystery = latestFinished(reportOnRound(round), reportOnRound(lastRound));
    if (preset === MYSTERY || (mystery?.done && inMystery)) return mystery;

    const graded = stopped
      .filter((record) => fitsOptions(record, cell.options))
      .flatMap((record) => {
        const state = replayRecord(record);
        return state.verdict
          ? [{ title: presets[record.preset].title, credit: creditFor(state, record) }]
          : [];
      });
    if (graded.length === 0) {
      return (
        mystery ??
        (readTrial(cell)?.moves.length
          ? { done: false, score: 0, summary: 'A trial is under way.' }
          : undefined)
      );
    }
    return {
      done: true,
      score: graded.reduce((total, { credit }) => total + credit, 0) / graded.length,
      summary: graded.map(({ title, credit }) => `${title}: ${describeCredit(credit)}.`).join(' '),
    };
  },
};
