// The sentence of a section that answers a query, with the query's words marked.
import { best, likenessTo, type Weights } from './likeness.ts';
import type { Ranking } from './rank.ts';
import type { Hit, Marked, Section } from './types.ts';
import { SMALL, stemsIn } from './words.ts';

/** A sentence with fewer characters is followed by the next. */
const SHORT = 90;
const LEANS_ON_LAST = /^(It|Its|That|This|They|Those|Each|So|But|And|Then|Neither|None|Only then)\b/;
/** When no sentence is more like the query than this, the passage's first is shown. */
const FAINT = 0.2;
/** An author's word that a passage answers a question counts for more than the same words in its text. */
const ASKED_BOOST = 1.5;

const mark = (text: string, weights: Weights): Marked =>
  text.split(/([\p{L}\p{N}]+(?:[_’,][\p{L}\p{N}]+)*)/u).map((run) => ({
    text: run,
    match: stemsIn(run).some((stem) => weights.has(stem) && !SMALL.has(stem) && stem !== 'not'),
  }));

export function hitFor({ place, passages }: Section, { likeness, weights, rarityOf }: Ranking): Hit {
  const most = (texts: string[]): number => Math.max(0, ...texts.map(likeness));
  const { sentences = [], questions = [] } =
    best(passages, (each) => Math.max(most(each.sentences), ASKED_BOOST * most(each.questions))) ?? {};
  // A symptom may share no word with its answer. The author's nearest question often does.
  const asked = stemsIn(best(questions, likeness) ?? '').filter((stem) => !SMALL.has(stem));
  const toQuestion = likenessTo(asked, new Map(asked.map((stem) => [stem, rarityOf(stem)])));
  const answer = best(sentences, (each) => Math.max(FAINT, likeness(each) + toQuestion(each) / 2)) ?? '';

  const at = sentences.indexOf(answer);
  const lead = LEANS_ON_LAST.test(answer) && at > 0 ? `${sentences[at - 1]} ${answer}` : answer;
  const excerpt = lead.length < SHORT ? `${lead} ${sentences[at + 1] ?? ''}`.trim() : lead;
  return { place, title: mark(place.title, weights), excerpt: mark(excerpt, weights) };
}
