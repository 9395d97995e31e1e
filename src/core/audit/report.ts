// A report is fixed words. Whether each claim in it holds is worked out from the run that it is set beside.
import type { Misreading } from '../rounds/misreading.ts';
import type { Attempt } from '../runtime/attempt.ts';
import type { TrialState } from '../runtime/state.ts';
import { isRecord } from '../text/json.ts';

export const standings = ['supported', 'contradicted', 'not-shown'] as const;
export type Standing = (typeof standings)[number];

export interface Ruling {
  readonly standing: Standing;
  /** The numbers of the attempts that decide it. Any one of them will do as evidence. */
  readonly attempts: readonly number[];
  readonly why: string;
  /** The history holds every call, so one that is missing can be read either way. */
  readonly alsoFair?: Standing;
}

export interface Claim {
  readonly text: string;
  /** What someone who misjudges it has misread. */
  readonly idea: Misreading;
  rule(attempts: readonly Attempt[]): Ruling;
}

export interface Report {
  readonly greeting: string;
  readonly claims: readonly Claim[];
  /** The runs that these words might follow. With no seed it is the first. */
  readonly runs: readonly (() => TrialState)[];
  /** What a result says, in a few plain words. */
  tell(attempt: Attempt): string;
}

const ruling =
  (standing: Standing) =>
  (by: readonly Attempt[], why: string): Ruling => ({
    standing,
    attempts: by.map(({ number }) => number),
    why,
  });

export const supported = ruling('supported');
export const contradicted = ruling('contradicted');
export const notShown = ruling('not-shown');

export const callsTo = (attempts: readonly Attempt[], { name }: { name: string }): Attempt[] =>
  attempts.filter(({ call }) => call?.tool === name);

export const resultsOf = (attempts: readonly Attempt[], tool: { name: string }): Attempt[] =>
  callsTo(attempts, tool).filter(({ observation }) => observation.kind === 'result');

export const fieldsOf = (held: unknown): Record<string, unknown> => (isRecord(held) ? held : {});
