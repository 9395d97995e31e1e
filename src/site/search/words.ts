// How a query and the course's text are cut into words that can be compared.
import { stem } from 'porter2';
import { sameWords } from '../../../content/same-words.ts';

const SAME = new Map(sameWords.flatMap((group) => group.map((word) => [stem(word), stem(group[0] ?? '')])));

/** In lower case, with no accents: "9,716" is one word, "347x28" is two, and "didn't" is "not". */
export function wordsIn(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|(?<=\d),(?=\d{3})|['’](?:s|m|d|ve|re|ll)\b/gu, '')
    .replace(/(?<=\d)\s*(?:x|times)\s*(?=\d)|(?<=^lesson)(?=\d)/g, ' ')
    .replace(
      /\b(?:cannot|(?:ca|wo|do|does|did|is|are|was|were|has|have|could|would|should)n['’]?t)\b/g,
      'not',
    );
  return plain.match(/[\p{L}\p{N}]+(?:_[\p{L}\p{N}]+)*/gu) ?? [];
}

/** The same for every form of a word, and for the words that mean the same. */
export const stemOf = (word: string): string => SAME.get(stem(word)) ?? stem(word);

export const isNumber = (stem = ''): boolean => /^\d+$/.test(stem);

export const stemsIn = (text: string): string[] => wordsIn(text).map(stemOf);

/** With only these beside it, a term is being asked for by name. */
export const ASKING: ReadonlySet<string> = new Set(
  stemsIn(`a an and are between by define definition difference do does exactly explain is mean meant of or the
  versus vs what whats`),
);

/** These make a sentence and say nothing of its subject. They choose between sections, and never find one. */
export const SMALL: ReadonlySet<string> = new Set([
  ...ASKING,
  ...stemsIn(`about actually also am any as at be because been but can could did even for from get got had happen
  has have here how i if im in into it ive just may me might much must my on our please really should so some
  someone something such than that their them then there these they thing this those to us very was way we were
  when where whether which while who why will with would you your`),
]);
