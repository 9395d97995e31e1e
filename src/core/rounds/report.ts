/** How a reader is doing in one widget. It holds nothing that they typed. */
export interface Report {
  /** Whether they have played it through once, well or badly. */
  readonly done: boolean;
  /** Set when what they have done so far cannot be graded. It then counts as progress, and not as a score. */
  readonly ungraded?: true;
  /** Set, with `ungraded`, on a score that was earned under earlier rules. */
  readonly earlier?: true;
  /** Set until the run that a lesson's prediction is about has been made. */
  readonly unsettled?: true;
  /** From 0 to 1. */
  readonly score: number;
  readonly summary: string;
}

/** From 0 to 1. Undefined while the cell is untouched or unfinished. */
export function scoreIn(report: Report | undefined): number | undefined {
  return report?.done && !report.ungraded ? report.score : undefined;
}
