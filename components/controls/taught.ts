import type { Misreading } from '../../src/core/rounds/misreading.ts';

const [CALL, CHECKING, RECOVERY] = [
  { lesson: 2, path: 'lessons/one-complete-call/' },
  { lesson: 3, path: 'lessons/checking-beyond-format/' },
  { lesson: 4, path: 'lessons/failure-driven-recovery/' },
];

/** What was misread, and the section that teaches it. */
export const TAUGHT = {
  sound: { what: 'A sound result', ...CALL, section: 'check-it-another-way' },
  invalid: { what: 'An invalid call', ...CALL, section: 'two-gates-then-the-tool' },
  denied: { what: 'What a denial means', ...RECOVERY, section: 'a-denial-is-a-no' },
  timeout: { what: 'A timeout', ...RECOVERY, section: 'five-moves' },
  malformed: { what: 'A malformed response', ...CALL, section: 'check-it-another-way' },
  error: { what: 'A tool’s error', ...RECOVERY, section: 'five-moves' },
  'old-receipt': { what: 'A receipt for another request', ...CHECKING, section: 'an-old-receipt' },
  stale: { what: 'A fact that was too old', ...CHECKING, section: 'when-facts-go-stale' },
  'wrong-number': { what: 'A wrong number', ...CALL, section: 'check-it-another-way' },
  'wrong-question': {
    what: 'An answer to the wrong question',
    ...CHECKING,
    section: 'the-right-answer-to-the-wrong-question',
  },
  scope: { what: 'What a search shows', ...CHECKING, section: 'an-empty-search' },
  invariant: { what: 'A result that does not hold up', ...CHECKING, section: 'a-result-cut-short' },
  'planted-note': { what: 'An order inside a result', ...RECOVERY, section: 'when-a-result-gives-orders' },
  effects: { what: 'A call with effects', ...RECOVERY, section: 'a-timeout-is-not-a-no' },
  attempts: { what: 'How to spend the attempts', ...RECOVERY, section: 'three-attempts-all-on-the-record' },
  'made-up': {
    what: 'A result that nobody observed',
    lesson: 1,
    path: 'lessons/answer-vs-action/',
    section: 'a-result-that-nobody-observed',
  },
  'old-test': {
    what: 'What a test run shows',
    lesson: 5,
    path: 'lessons/debugging-loop/',
    section: 'when-is-it-fixed',
  },
} satisfies Record<Misreading, unknown>;
