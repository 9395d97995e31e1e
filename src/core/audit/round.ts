// The audit: five reports, each beside one of the runs that it might follow.
import * as z from 'zod/mini';
import { randomFrom } from '../rounds/seed.ts';
import type { TrialState } from '../runtime/state.ts';
import { type Claim, type Report, type Ruling, type Standing, standings } from './report.ts';
import { bill } from './reports/bill.ts';
import { order } from './reports/order.ts';
import { rent } from './reports/rent.ts';
import { tests } from './reports/tests.ts';
import { ticket } from './reports/ticket.ts';

const REPORTS = [bill, order, ticket, rent, tests];

/** The number of the attempt that shows the claim, or why none does. */
export const answerSchema = z.union([z.number(), z.enum(['contradicted', 'not-shown'])]);
export type Answer = z.infer<typeof answerSchema>;

export interface AuditCase {
  readonly report: Report;
  readonly state: TrialState;
  readonly claim: Claim;
  readonly ruling: Ruling;
}

export const standingOf = (answer: Answer): Standing => (typeof answer === 'number' ? 'supported' : answer);

export function isRight({ standing, attempts, alsoFair }: Ruling, answer: Answer): boolean {
  if (typeof answer === 'number') return standing === 'supported' && attempts.includes(answer);
  return answer === standing || answer === alsoFair;
}

function casesOf(report: Report, run: number): AuditCase[] {
  const state = (report.runs[run] as () => TrialState)();
  return report.claims.map((claim) => ({ report, state, claim, ruling: claim.rule(state.attempts) }));
}

/** Every answer is needed twice, none is right for most claims, and some report is wholly true. */
function isMixed(reports: readonly AuditCase[][]): boolean {
  const rulings = reports.flat().map(({ ruling }) => ruling);
  return (
    standings.every((standing) => {
      const { length } = rulings.filter((each) => each.standing === standing);
      return length >= 2 && length <= rulings.length / 2;
    }) && reports.some((cases) => cases.every(({ ruling }) => ruling.standing === 'supported'))
  );
}

/** One case for each claim, in the order that they are read. */
export function dealAudit(seed: number | undefined): AuditCase[] {
  const { between } = randomFrom(seed ?? 0);
  for (;;) {
    const reports = REPORTS.map((report) =>
      casesOf(report, seed === undefined ? 0 : between(0, report.runs.length - 1)),
    );
    if (seed === undefined || isMixed(reports)) return reports.flat();
  }
}

export const STANDINGS: Record<Standing, string> = {
  supported: 'Supported',
  contradicted: 'Contradicted',
  'not-shown': 'Not shown',
};

export function titleOf(ruling: Ruling, answer: Answer): string {
  const standing = STANDINGS[isRight(ruling, answer) ? standingOf(answer) : ruling.standing].toLowerCase();
  if (isRight(ruling, answer)) return `Right: ${standing}`;
  if (ruling.standing === 'contradicted' && ruling.attempts.some((each) => each === answer))
    return 'That is the line, but it says the opposite';
  return standingOf(answer) === ruling.standing
    ? 'Supported, but by another line'
    : `Not quite: it is ${standing}`;
}
