// Finishes or corrects a word that the course lacks. A real word is left as it is: "hangs" is no slip for "hands".
import { editDistance } from '../../core/text/spelling.ts';

/** Each of the course's words, with how likely a reader is to be looking for it. */
export type Vocabulary = ReadonlyMap<string, number>;

const SHORTEST_CORRECTED = 4;
const LONG_WORD = 8;

const letters = (word: string): string => [...word].sort().join('');

/** How likely it is that `word` was meant, from 0. */
function nearness(typed: string, word: string, isLast: boolean): number {
  if (isLast && word.startsWith(typed)) return 64;
  const most = typed.length >= LONG_WORD && typed[0] === word[0] ? 2 : 1;
  if (typed.length < SHORTEST_CORRECTED || Math.abs(word.length - typed.length) > most) return 0;
  const distance = editDistance(typed, word);
  // People seldom get the first letter wrong, and swap or drop a letter more often than they add or change one.
  const isSlip = word.length > typed.length || letters(word) === letters(typed);
  if (distance > most || (!isSlip && typed.length === SHORTEST_CORRECTED)) return 0;
  return ((word[0] === typed[0] ? 8 : 1) * (isSlip ? 4 : 1)) / 1000 ** (distance - 1);
}

/** The word that was most likely meant, if any is near. The last of a query may be unfinished. */
export function meantBy(typed: string, vocabulary: Vocabulary, isLast: boolean): string | undefined {
  if (!/^[a-z]+$/.test(typed)) return undefined;
  let [best, highest]: [string | undefined, number] = [undefined, 0];
  for (const [word, weight] of vocabulary) {
    const likelihood = weight * nearness(typed, word, isLast);
    if (likelihood > highest) [best, highest] = [word, likelihood];
  }
  return best;
}
