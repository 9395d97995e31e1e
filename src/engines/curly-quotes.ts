// A phone's keyboard types “ and ‘ for " and ', and the error that follows says little about them.
import type { Mistake } from '../core/exercises/case.ts';
import type { Source } from '../core/exercises/program.ts';

export const CURLY_QUOTES = `A curly quotation mark, as a phone types them, is the cause. Code needs straight ones: ' or ". On an iPhone, hold the key to choose one.`;

/** Text in straight quotation marks and comments, in either language, where a curly mark does no harm. */
const HARMLESS = /(["'`])(?:\\.|(?!\1).)*\1|(?:\/\/|#).*/g;

/** The mistake in `source`, with that cause named if it has it. */
export function withCurlyCause<Found extends Pick<Mistake, 'message' | 'line'>>(
  mistake: Found,
  source: Source | undefined,
): Found {
  const line = source?.text.split('\n')[(mistake.line ?? 0) - 1] ?? '';
  const isCause = mistake.message.startsWith('SyntaxError') && /[‘’‚“”„]/.test(line.replace(HARMLESS, ''));
  return isCause ? { ...mistake, message: `SyntaxError: ${CURLY_QUOTES}` } : mistake;
}
