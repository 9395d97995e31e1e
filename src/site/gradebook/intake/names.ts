// One name, as different systems and people write it.

export const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Moodle drops an apostrophe from a folder's name, and Canvas all that is not a letter or a digit. */
const wordsOf = (name: string): string[] =>
  folded(name)
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The same for "O’Brien, Zoë" and "zoe obrien". */
export const nameKey = (name: string): string => wordsOf(name).sort().join(' ');

/** Whether `given` is a part of the `known` name, or all of it and more. */
export function couldBe(given: string, known: string): boolean {
  const words = wordsOf(given).sort((left, right) => right.length - left.length);
  const whole = wordsOf(known).join('');
  return (
    words.every((word) => whole.includes(word)) ||
    !words.reduce((rest, word) => rest.replace(word, ''), whole)
  );
}

/** Whether `text` has every word of the name in it, run together or not. */
export const holds = (text: string, name: string): boolean =>
  wordsOf(name).every((word) => wordsOf(text).join('').includes(word));
