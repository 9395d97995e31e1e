// From a query as it was typed to an answer: mend its spelling, read the glossary's terms in it, and rank the sections.
import type { Term } from '../../../content/glossary.ts';
import { hitFor } from './excerpt.ts';
import { openIndex } from './rank.ts';
import { meantBy } from './spelling.ts';
import type { Search, SearchAnswer, Section } from './types.ts';
import { ASKING, isNumber, SMALL, stemOf, stemsIn, wordsIn } from './words.ts';

const LONGEST_QUERY = 200;
const LONGEST_PHRASE = 4;
const MOST_SHOWN = 10;
const MOST_DEFINED = 2;
/** In correcting a word, one of the glossary's counts as if the course had it this many more times. */
const TERM_WEIGHT = 30;

const namesOf = ({ term, synonyms }: Term): string[] => [term, ...synonyms];

/** A term's names become questions that its section answers, in the passage that first uses it. */
function withTerms(section: Section, glossary: readonly Term[]): Section {
  const { passages, names, ...rest } = structuredClone(section);
  for (const entry of glossary.filter(({ taughtIn }) => section.paths.includes(taughtIn))) {
    const uses = passages.find(({ sentences }) => String(sentences).toLowerCase().includes(entry.term));
    (uses ?? passages[0])?.questions.push(...namesOf(entry));
    names.push(entry.meaning);
  }
  return { ...rest, passages, names };
}

/** The entries that a query names, longest phrase first, and its other stems. */
function termsIn(stems: readonly string[], phrases: ReadonlyMap<string, Term>): [Term[], string[]] {
  const [terms, others]: [Set<Term>, string[]] = [new Set(), []];
  for (let at = 0, length = 0; at < stems.length; at += length) {
    const entryAt = (): Term | undefined => phrases.get(stems.slice(at, at + length).join(' '));
    for (length = LONGEST_PHRASE; length > 1 && !entryAt(); ) length--;
    const entry = entryAt();
    if (entry) terms.add(entry);
    else others.push(stems[at] ?? '');
  }
  return [[...terms], others];
}

/** `english` has the stems of real words. */
export function createSearch(
  written: readonly Section[],
  glossary: readonly Term[],
  english: ReadonlySet<string>,
): Search {
  const sections = written.map((section) => withTerms(section, glossary));
  const index = openIndex(sections);
  const phrases = new Map(
    glossary.flatMap((entry) => namesOf(entry).map((name) => [stemsIn(name).join(' '), entry] as const)),
  );
  const termWords = glossary.flatMap(({ term }) => wordsIn(term));
  const vocabulary = new Map(index.counts);
  for (const word of termWords) vocabulary.set(word, (index.counts.get(word) ?? 0) + TERM_WEIGHT);
  const isKnown = (word: string): boolean => SMALL.has(stemOf(word)) || index.has(stemOf(word));

  function mend(word: string, at: number, all: readonly string[]): string {
    const isLast = at === all.length - 1;
    if (isKnown(word)) return word;
    if (!english.has(stemOf(word))) return meantBy(word, vocabulary, isLast) ?? word;
    // "perm" is a word, but whoever types it here is on the way to "permission".
    return (isLast && termWords.find((each) => each.startsWith(word))) || word;
  }

  return (query): SearchAnswer => {
    if (query.length > LONGEST_QUERY) return { kind: 'too-long', limit: LONGEST_QUERY };
    const typed = wordsIn(query);
    if (typed.length === 0) return { kind: 'no-words' };
    const words = typed.map(mend);
    const corrected = words.flatMap((meant, at) =>
      meant === typed[at] ? [] : { typed: typed[at] ?? '', meant },
    );
    const absent = [...new Set(words.filter((word) => !isKnown(word)))];

    // "lesson 4" narrows the search to that lesson, and by itself lists it.
    const all = words.map(stemOf);
    const lessonAt = all.findIndex((stem, at) => stem === 'lesson' && isNumber(all[at + 1]));
    const asked = lessonAt < 0 ? all : all.toSpliced(lessonAt, 2);
    const among = sections.filter(
      ({ place }) =>
        lessonAt < 0 ||
        stemsIn(place.page)
          .join(' ')
          .startsWith(`lesson ${all[lessonAt + 1]} `),
    );
    const isListing = lessonAt >= 0 && asked.every((stem) => SMALL.has(stem));

    const [terms, others] = termsIn(asked, phrases);
    const implied = terms.flatMap(({ term }) => stemsIn(term));
    const ranking = index.rank(asked, implied, new Set(among));
    const definitions = terms.length <= MOST_DEFINED && others.every((stem) => ASKING.has(stem)) ? terms : [];
    const taughtIn = definitions.length === 1 ? definitions[0]?.taughtIn : undefined;
    const teaching = among.filter(({ paths }) => taughtIn && paths.includes(taughtIn));
    const shown = isListing ? among : [...new Set([...teaching, ...ranking.ranked])].slice(0, MOST_SHOWN);
    // A question can spare a word. With half of its telling words unknown and no term, it is about something else.
    const telling = asked.filter((stem) => !SMALL.has(stem));
    const isElsewhere = terms.length === 0 && absent.length > 0 && absent.length * 2 >= telling.length;
    if (shown.length === 0 || isElsewhere)
      return { kind: 'nothing', searched: sections.map(({ place }) => place), corrected, absent };
    const hits = shown.map((section) => hitFor(section, ranking));
    return { kind: 'hits', hits, definitions, corrected, absent };
  };
}
