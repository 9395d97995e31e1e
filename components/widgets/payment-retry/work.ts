import * as z from 'zod/mini';
import { rulesSchema } from '../../../src/core/rounds/rules.ts';
import { seedProblem, seedSchema } from '../../../src/core/rounds/seed.ts';
import { moveSchema } from '../../../src/core/runtime/moves.ts';
import { riskedSecondCharge } from '../../../src/core/worlds/payment/debrief.ts';
import { paymentRound } from '../../../src/core/worlds/payment/round.ts';
import type { WorkDefinition } from '../../host/cell.ts';
import type { Report } from '../../host/host.ts';
import { latestFinished, roundReport, withNewerRound } from '../../host/round-report.ts';

/** The reader's moves in each world so far. The last is the world in play. */
const roundSchema = z.strictObject({
  seed: z.optional(seedSchema),
  rules: rulesSchema,
  played: z.array(z.array(moveSchema)),
});
export type Round = z.infer<typeof roundSchema>;

const schema = z.strictObject({
  round: z.optional(roundSchema),
  lastRound: z.optional(roundSchema),
  /** A finished world that is on screen again: looked back at, or with `moves` replayed for practice. */
  revisit: z.optional(z.strictObject({ at: z.number(), moves: z.optional(z.array(moveSchema)) })),
  keyed: z.optional(z.boolean()),
  /** As typed, while it differs from the bill. */
  amount: z.optional(z.string()),
});
export type Work = z.infer<typeof schema>;

export function reportOn(round: Round | undefined): Report | undefined {
  if (!round) return undefined;
  const cases = paymentRound(round);
  const lucky = cases.filter(({ state }) => state.verdict?.passed && riskedSecondCharge(state)).length;
  const report = roundReport(
    cases.map(({ state }) => state.verdict?.passed),
    `worlds passed${round.rules && lucky ? ` (${lucky} by luck)` : ''}`,
  );
  return withNewerRound(report, round);
}

export const work: WorkDefinition<Work> = {
  schema,
  initial: {},
  optionsProblem: ({ seed }) => seedProblem(seed),
  assess: ({ round, lastRound }) => latestFinished(reportOn(round), reportOn(lastRound)),
};
