/** The share of a graded thing that passes it, from 0 to 1. No strategy that skips the skill may reach it. */
export const PASS_MARK = 0.8;

/** In whole percentages, as a course system is sent them. */
export const reaches = (score: number, mark = PASS_MARK): boolean =>
  Math.round(score * 100) >= Math.round(mark * 100);
