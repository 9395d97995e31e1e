/** The share of a graded thing that passes it, from 0 to 1. No strategy that skips the skill may reach it. */
export const PASS_MARK = 0.8;
