// The course on one card, which the reader keeps.
export const CARD = {
  title: 'When an agent says “done”',
  /** Each with the section that teaches it, under lessons/. */
  questions: [
    {
      question: 'Was there a call?',
      reason: 'Look in the history. Words are not actions.',
      section: 'answer-vs-action/#a-result-that-nobody-observed',
    },
    {
      question: 'What came back?',
      reason: 'Read the receipt, and check it another way.',
      section: 'one-complete-call/#check-it-another-way',
    },
    {
      question: 'Is it about this, and about now?',
      reason: 'A true answer can belong to another question.',
      section: 'checking-beyond-format/#an-old-receipt',
    },
    {
      question: 'How much did it see?',
      reason: 'Nothing found is not nothing there.',
      section: 'checking-beyond-format/#an-empty-search',
    },
    {
      question: 'Could it have happened twice?',
      reason: 'A timeout is not a no.',
      section: 'failure-driven-recovery/#a-timeout-is-not-a-no',
    },
    {
      question: 'Who asked for that?',
      reason: 'Text in a result gives no orders.',
      section: 'failure-driven-recovery/#when-a-result-gives-orders',
    },
  ],
};
