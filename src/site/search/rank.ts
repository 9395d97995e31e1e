// Orders the sections for a query: by all of their words together, and then by their one likest question or sentence.
import MiniSearch, { type SearchResult } from 'minisearch';
import { type Likeness, likenessTo, type Weights } from './likeness.ts';
import type { Section } from './types.ts';
import { SMALL, stemOf, wordsIn } from './words.ts';

const FIELD_BOOSTS = { title: 0.7, questions: 1.5, prose: 1.2, names: 0.5 };
/** A section is long because much is asked of it, so length counts against it less than is usual. */
const BM25 = { k: 2, b: 0.45, d: 0.3 };
/** The course's word for one of the reader's counts for this much of it. */
const IMPLIED_SHARE = 0.4;
const SMALL_WORD_WEIGHT = 0.3;
/** A sentence of the text counts for this much of an author's question. */
const SENTENCE_SHARE = 0.9;
const LIKENESS_SHARE = 1.5;
/** Most who search are learners, and the teachers' pages use the lessons' words without teaching them. */
const TEACHERS_SHARE = 0.75;
/** Where a fold and a section answer about as well, the section is the place to begin. */
const FOLD_SHARE = 0.93;
const MOST_COMPARED = 30;
/** Unless some section has this share of what a query says, the query is about something else. */
const LEAST_COVERED = 0.33;
/** A section that scores under this share of the best is left out. */
const WEAKEST_SHARE = 0.4;

export interface Ranking {
  readonly ranked: readonly Section[];
  readonly weights: Weights;
  readonly likeness: Likeness;
  rarityOf(stem: string): number;
}

export interface Index {
  /** Every word as it is written, with how often. */
  readonly counts: ReadonlyMap<string, number>;
  has(stem: string): boolean;
  rank(asked: readonly string[], implied: readonly string[], among: ReadonlySet<Section>): Ranking;
}

export function openIndex(sections: readonly Section[]): Index {
  const counts = new Map<string, number>();
  const index = new MiniSearch({
    fields: Object.keys(FIELD_BOOSTS),
    // A name such as "delete_file" is also found by its parts.
    tokenize: (text) => wordsIn(text).flatMap((word) => [...new Set([word, ...word.split('_')])]),
    processTerm(word) {
      counts.set(word, (counts.get(word) ?? 0) + 1);
      return stemOf(word);
    },
    searchOptions: {
      boost: FIELD_BOOSTS,
      bm25: BM25,
      tokenize: (stem) => [stem],
      processTerm: (stem) => stem,
    },
  });
  const records = sections.map(({ place, passages, names }, id) => ({
    id,
    title: place.title,
    questions: passages.flatMap((each) => each.questions),
    prose: passages.flatMap((each) => each.sentences),
    names,
  }));
  index.addAll(records);
  const stems = new Set([...counts.keys()].map(stemOf));
  // A query is searched again at each key, and only its last word has changed.
  const looked = new Map<string, SearchResult[]>();
  const lookUp = (stem: string): SearchResult[] =>
    looked.get(stem) ?? looked.set(stem, index.search(stem)).get(stem) ?? [];
  /** A word that few sections have tells more, and one that none has tells most. */
  const rarityOf = (stem: string): number =>
    Math.log(1 + 1 / Math.max(lookUp(stem).length / sections.length, 0.01));

  function rank(asked: readonly string[], implied: readonly string[], among: ReadonlySet<Section>): Ranking {
    const weights = new Map<string, number>();
    const found = sections.map((section, id) => ({ section, id, score: 0, covered: 0 }));
    let whole = 0;
    // Small words are searched for only when they are all that there is.
    const hasTelling = asked.some((stem) => !SMALL.has(stem));
    for (const stem of new Set([...asked, ...implied])) {
      weights.set(stem, SMALL_WORD_WEIGHT);
      if (hasTelling && SMALL.has(stem)) continue;
      const isOwn = asked.includes(stem);
      const share = isOwn ? 1 : IMPLIED_SHARE;
      const rarity = rarityOf(stem);
      weights.set(stem, rarity * share);
      if (isOwn) whole += rarity;
      for (const { id, score } of lookUp(stem)) {
        const each = found[id] as (typeof found)[number];
        each.score += score * share;
        if (isOwn) each.covered += rarity;
      }
    }

    const likeness = likenessTo(asked, weights);
    const likest = (texts: readonly string[]): number => Math.max(0, ...texts.map(likeness));
    const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;
    const matched = found.filter(({ section, score }) => score > 0 && among.has(section)).sort(byScore);
    if (!matched.some(({ covered }) => covered >= whole * LEAST_COVERED))
      return { ranked: [], weights, likeness, rarityOf };
    const scored = matched
      .slice(0, MOST_COMPARED)
      .map(({ section, id, score }) => {
        const { title, questions, prose } = records[id] as (typeof records)[number];
        const like = Math.max(likest([title, ...questions]), SENTENCE_SHARE * likest(prose));
        const { path, kind } = section.place;
        const share = path.startsWith('teach/') ? TEACHERS_SHARE : kind === 'section' ? 1 : FOLD_SHARE;
        return { section, score: share * (score / (matched[0]?.score ?? 1) + LIKENESS_SHARE * like) };
      })
      .sort(byScore);
    const weakest = (scored[0]?.score ?? 0) * WEAKEST_SHARE;
    const ranked = scored.flatMap(({ section, score }) => (score >= weakest ? section : []));
    return { ranked, weights, likeness, rarityOf };
  }
  return { counts, has: (stem) => stems.has(stem), rank };
}
