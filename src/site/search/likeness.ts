// How nearly one sentence says what a query says.
import { SMALL, stemsIn } from './words.ts';

/** A query's stems, each with how much it tells of what is wanted. */
export type Weights = ReadonlyMap<string, number>;
export type Likeness = (sentence: string) => number;

/** What two words count for when they stand together in both, as a share of the lesser's weight. */
const PAIR_SHARE = 0.5;
/** How much a sentence loses for also being about other things. */
const FOCUS = 0.3;

const stemmed = new Map<string, string[]>();

/** From 0 to about 1. */
export function likenessTo(asked: readonly string[], weights: Weights): Likeness {
  const weightOf = (stem = ''): number => weights.get(stem) ?? 0;
  const whole = [...weights.values()].reduce((sum, each) => sum + each, 0);
  return (sentence) => {
    const stems = stemmed.get(sentence) ?? stemsIn(sentence);
    stemmed.set(sentence, stems);
    let shared = 0;
    for (const [stem, weight] of weights) if (stems.includes(stem)) shared += weight;
    if (shared === 0) return 0;
    for (const [at, stem] of asked.entries()) {
      const next = asked[at + 1];
      if (next && stems.some((each, where) => each === stem && stems[where + 1] === next))
        shared += PAIR_SHARE * Math.min(weightOf(stem), weightOf(next));
    }
    const telling = stems.filter((stem) => !SMALL.has(stem));
    const onTopic = telling.filter((stem) => weights.has(stem));
    return (shared / whole) * ((onTopic.length + 1) / (telling.length + 1)) ** FOCUS;
  };
}

/** The first of those that score highest. */
export function best<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}
