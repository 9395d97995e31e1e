import * as z from 'zod/mini';
import { kettleInquiry, laterInquiries } from '../../../content/kettle-inquiry.ts';
import { rulesOf, rulesSchema } from '../../../src/core/rounds/rules.ts';
import { seedSchema } from '../../../src/core/rounds/seed.ts';
import { judgeAnswer, laterCustomers } from '../../../src/core/worlds/search/round.ts';
import { claims, type Inquiry } from '../../../src/core/worlds/search/scenario.ts';
import { searchRequestSchema } from '../../../src/core/worlds/search/tool.ts';
import type { WorkDefinition } from '../../host/cell.ts';
import type { Report } from '../../host/host.ts';
import { roundReport, withNewerRound } from '../../host/round-report.ts';

const calls = z.array(searchRequestSchema);
const answers = z.array(z.strictObject({ calls, claim: z.enum(claims) }));
const roundSchema = z.strictObject({ seed: z.optional(seedSchema), rules: rulesSchema, answers });
export type Round = z.infer<typeof roundSchema>;

const schema = z.strictObject({
  /** These three are about the customer on screen. */
  draft: searchRequestSchema,
  calls,
  claim: z.optional(z.enum(claims)),
  /** What the customers before that one were told. */
  earlier: z.optional(answers),
  /** Chooses the customers after the first. */
  seed: z.optional(seedSchema),
  rules: rulesSchema,
  lastRound: z.optional(roundSchema),
});
export type Work = z.infer<typeof schema>;

export function roundOf({ seed, rules, earlier = [], calls: made, claim }: Work): Round {
  return { seed, rules, answers: claim ? [...earlier, { calls: made, claim }] : earlier };
}

export const inquiriesOf = (seed = 0): Inquiry[] => [kettleInquiry, ...laterCustomers(laterInquiries, seed)];

export function resultsOf(round: Round): (boolean | undefined)[] {
  return inquiriesOf(round.seed).map((inquiry, index) => {
    const answer = round.answers[index];
    return answer && judgeAnswer(inquiry, answer, rulesOf(round)).passed;
  });
}

function reportOn(round: Round | undefined): Report | undefined {
  const [first] = round?.answers ?? [];
  if (!round || !first) return undefined;
  if (rulesOf(round) === 1) {
    const { passed, why } = judgeAnswer(kettleInquiry, first, 1);
    return withNewerRound({ done: true, score: Number(passed), summary: why }, round);
  }
  const report = roundReport(resultsOf(round), 'customers answered rightly');
  // The first customer is all that a lesson asks for. A grade takes them all.
  return !report || report.done ? report : { ...report, done: true, ungraded: true };
}

export const work: WorkDefinition<Work> = {
  schema,
  initial: { draft: kettleInquiry.opening, calls: [] },
  assess(saved) {
    const current = reportOn(roundOf(saved));
    const report = current && !current.ungraded ? current : (reportOn(saved.lastRound) ?? current);
    const underWay = { done: false, score: 0, summary: 'Searched, with no answer given yet.' };
    return report ?? (saved.calls.length > 0 ? underWay : undefined);
  },
};
