import { FAULTS, KINDS } from './findings.ts';
import type { Fault, Finding, FindingKind } from './report.ts';
import type { Step } from './timeline.ts';

const rankOf = (fault: Fault): number => Object.keys(FAULTS).indexOf(fault);

/** The agent's first, then the tools', then the log's, each in the run's order. */
export const byFault = (left: Finding, right: Finding): number =>
  left.fault === right.fault ? 0 : rankOf(left.fault) - rankOf(right.fault);

/** How many findings there are of each kind that has any, the agent's first. */
export function tally(findings: Finding[]): [FindingKind, number][] {
  const amounts = new Map(Object.keys(KINDS).map((kind) => [kind as FindingKind, 0]));
  for (const { kind } of findings) amounts.set(kind, (amounts.get(kind) ?? 0) + 1);
  return [...amounts].filter(([, amount]) => amount > 0);
}

/** The steps that carry a finding of this kind, each with the other half of its exchange. */
export function stepsAbout(steps: Step[], kind: FindingKind): Step[] {
  const subjectOf = (step: Step): object => (step.type !== 'message' && step.call) || step;
  const subjects = new Set<object | number | undefined>();
  for (const step of steps) {
    for (const found of step.findings)
      if (found.kind === kind)
        subjects
          .add(subjectOf(step))
          .add(found.call ?? step)
          .add(found.evidence?.call);
  }
  return steps.filter(
    (step) =>
      subjects.has(subjectOf(step)) || (step.type !== 'message' && subjects.has(step.call?.number ?? 0)),
  );
}

/** A finding, with the step at which it is shown and a few words by which to know it. */
export interface Stop {
  finding: Finding;
  step: Step;
  gist: string;
}

function gistOf(step: Step): string {
  if (step.type === 'message') return step.text;
  if (step.type === 'observation' && !step.call) return step.observation.text;
  return step.call?.arguments ?? '';
}

export function stopsIn(steps: Step[], kind?: FindingKind): Stop[] {
  return steps
    .flatMap((step) =>
      step.findings
        .filter((finding) => !kind || finding.kind === kind)
        .map((finding) => ({ finding, step, gist: finding.evidence?.claimed ?? gistOf(step) })),
    )
    .sort((left, right) => byFault(left.finding, right.finding));
}

/** A step's part in the line that ties what the agent said or did to the result that bears on it. */
export interface Tie {
  part: 'from' | 'along' | 'to';
  /** The step's own words that the finding quotes. */
  words?: string | undefined;
}

/** The ties of the steps from `start` up to `end`. A line may come from, or lead to, a step outside them. */
export function tiesIn(steps: Step[], start: number, end: number): Map<number, Tie> {
  const results = new Map<number | undefined, number>();
  const ties = new Map<number, Tie>();
  for (const [to, step] of steps.entries()) {
    if (step.type === 'observation') results.set(step.call?.number, to);
    for (const { evidence } of step.findings) {
      const from = evidence && results.get(evidence.call);
      if (from === undefined) continue;
      for (let at = Math.max(from, start); at < Math.min(to, end); at += 1)
        if (!ties.has(at)) ties.set(at, { part: 'along' });
      ties
        .set(from, { part: 'from', words: evidence?.observed })
        .set(to, { part: 'to', words: evidence?.claimed });
    }
  }
  return ties;
}
