import * as z from 'zod/mini';
import { rulesOf, rulesSchema } from '../../../src/core/rounds/rules.ts';
import { seedProblem, seedSchema } from '../../../src/core/rounds/seed.ts';
import { evidenceRound, judgeEvidence, judgements, scored } from '../../../src/core/worlds/evidence/round.ts';
import type { WorkDefinition } from '../../host/cell.ts';
import type { Report } from '../../host/host.ts';
import { latestFinished, roundReport, withNewerRound } from '../../host/round-report.ts';

const roundSchema = z.strictObject({
  seed: seedSchema,
  rules: rulesSchema,
  judged: z.array(z.enum(judgements)),
});
export type Round = z.infer<typeof roundSchema>;

const schema = z.strictObject({
  round: z.optional(roundSchema),
  lastRound: z.optional(roundSchema),
  /** Whether the case on screen is the one just judged, and not the next. */
  reviewing: z.optional(z.boolean()),
});
export type Work = z.infer<typeof schema>;

export function resultsOf(round: Round): (boolean | undefined)[] {
  const [{ seed, judged }, rules] = [round, rulesOf(round)];
  return evidenceRound(seed, rules).map(
    (each, index) => judged[index] && judgeEvidence(each, judged[index], rules).passed,
  );
}

export function reportOn(round: Round | undefined): Report | undefined {
  if (!round?.judged.length) return undefined;
  const report = roundReport(scored(resultsOf(round), rulesOf(round)), 'responses judged rightly');
  return withNewerRound(report, round) ?? { done: false, score: 0, summary: 'Only practice cases so far.' };
}

export const work: WorkDefinition<Work> = {
  schema,
  initial: {},
  optionsProblem: ({ seed }) => seedProblem(seed),
  assess: ({ round, lastRound }) => latestFinished(reportOn(round), reportOn(lastRound)),
};
