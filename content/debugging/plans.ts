/** Ways to begin, for someone with only thumbs to type with. None is the right one. */
export const STARTERS: Readonly<Record<string, Record<'action' | 'evidence' | 'recovery', string>>> = {
  'Read first': {
    action: 'Read the code.',
    evidence: 'How the program works out its answer.',
    recovery: 'If it looks right, run the tests.',
  },
  'Test first': {
    action: 'Run the tests.',
    evidence: 'Which test fails, and what it expected.',
    recovery: 'If none fails, check that any ran.',
  },
  'Try it first': {
    action: 'Try the program on an example.',
    evidence: 'Whether it gives the answer that I expect.',
    recovery: 'If it does, try a harder example.',
  },
};

/** Whether an answer in a plan is one of these, and so not the reader's own. */
export const isBorrowed = (answer: string): boolean =>
  Object.values(STARTERS).some((plan) => Object.values(plan).includes(answer));
