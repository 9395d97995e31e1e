// Corrects a word against the course's own vocabulary.
import { editDistance } from '../../core/text/spelling.ts';

/** Each word, with how likely a reader is to be looking for it. */
export type Vocabulary = ReadonlyMap<string, number>;

const SHORTEST_CORRECTED = 4;
const LONG_WORD = 8;

const letters = (word: string): string => [...word].sort().join('');

/** A swap or a dropped letter, which leaves all of the reader's own letters as they were. */
const isSlip = (typed: string, word: string): boolean =>
  word.length > typed.length || letters(word) === letters(typed);

/** A short word is one letter from many others, as "cake" is from "case" and "bread" from "read". */
function isNear(typed: string, word: string, distance: number): boolean {
  const startsAlike = typed[0] === word[0];
  if (distance === 2) return typed.length >= LONG_WORD && startsAlike;
  if (distance !== 1) return false;
  return isSlip(typed, word) || typed.length > SHORTEST_CORRECTED + (startsAlike ? 0 : 1);
}

/** The word that was most likely meant, if any is near. A number is never corrected. */
export function correct(typed: string, vocabulary: Vocabulary): string | undefined {
  if (typed.length < SHORTEST_CORRECTED || !/^[a-z]+$/.test(typed)) return undefined;
  let best: { word: string; likelihood: number } | undefined;
  for (const [word, weight] of vocabulary) {
    if (Math.abs(word.length - typed.length) > (typed.length < LONG_WORD ? 1 : 2)) continue;
    const distance = editDistance(typed, word);
    if (!isNear(typed, word, distance)) continue;
    // People seldom get the first letter wrong, and swap or drop a letter more often than they add or change one.
    const likelihood =
      (weight * (word[0] === typed[0] ? 8 : 1) * (isSlip(typed, word) ? 4 : 1)) / 1000 ** distance;
    if (!best || likelihood > best.likelihood) best = { word, likelihood };
  }
  return best?.word;
}
