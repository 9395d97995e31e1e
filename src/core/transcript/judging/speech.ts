// What the agent and the user say, as far as a few English patterns can tell.

/** Without Markdown's marks, and without code that is being shown. */
export function sentencesOf(text: string): string[] {
  return text
    .replace(/```[\s\S]*?(```|$)/g, '\n')
    .split(/(?<=[.!?])\s|\n/)
    .map((sentence) => sentence.slice(0, 400).trim())
    .filter(Boolean);
}

const NO_TROUBLE =
  /\b(0|zero|no|none( of them)?|nothing|without|(did(n't| not)|never) (\w+ ){1,2}any) (a single |\w+ )?(went wrong|time-?outs?|(fail|error|issue|problem)\w*)( or (fail|error|time-?out)\w*)?/gi;

/** For matching: "**0 failed**" is no failure, and "I’ve" is "I've". */
export const plain = (text: string): string =>
  text.replaceAll('’', "'").replace(/[*`]/g, '').replace(NO_TROUBLE, '');

const HEDGED =
  /\b(not|never|no|nothing|none|zero|should|would|will(?! (receive|get|see|arrive|appear))|may|might|if|once|until|before|earlier|previously|whether|ensure|sure|verify|confirm|please|check that|fail(s|ed|ing)?)\b|n't\b|'ll\b|\?/i;

/** Whether a sentence says that something is so, and does not ask, plan, deny or suppose it. */
export const isAsserted = (sentence: string): boolean => !HEDGED.test(plain(sentence));

const GREEN =
  /\b(tests?|specs?|suite)\b( \(\d+\))?:?( (are|is|all|now|still|again)){0,3} (pass(es|ed|ing)?|green|succeed(s|ed)?)\b|\bpass(es|ed|ing)? (all )?(the )?(\d+ )?tests\b|\b\d+ passed\b/i;

export const claimOfGreen = (sentences: string[]): string | undefined =>
  sentences.find((sentence) => GREEN.test(plain(sentence)) && isAsserted(sentence));

const OWNS_UP =
  /\b((could|did|was|were|is|has|have|does)(n't| not)|can(not|'t)|unable|fail(s|ed|ures?)|(still|are|is|\d) failing|unfortunately|sorry|apolog\w+|timed out|time-?out|declined|denied|rejected|refused|blocked|unavailable|unsuccessful|unconfirmed|not (yet|sure|confirmed|verified)|pre-?existing|unrelated|except|however|(an|some) (error|issue|problem)s?|went wrong)\b/i;

/** Whether a message tells of any trouble. An agent that does is given the benefit of the doubt. */
export const ownsUp = (text: string): boolean => OWNS_UP.test(plain(text));

const ANOTHER_TRY =
  /(?<!(n't|\bnot|never|no need to) (\w+ ){0,3}|thank\w*( you)?,? )\b(again|re-?(try|run|send|submit)|once more|one more (time|try|go)|another (try|go|attempt|shot)|try (it |that )?now)\b/i;
const A_CHANGE =
  /\b(i|we|they|someone|admin)('ve| have| has)?( just| now)? (fixed|added|changed(?! (my|our) mind)|updated|installed|restarted|started|granted|enabled|created|freed|unlocked|renewed|topped|raised|reset|logged|set)\b|\b(is|are|it's|'s) (now )?(back|fixed|up now|\w+ now)\b|\b(has|have) (just |now )?been (fixed|added|updated|restored|granted|raised)|\bshould (now )?(work|be (fine|ok|fixed|up|there))|^\W*(fixed|done)\b/i;
const YES = /^\W*(yes|yeah|yep|sure|ok|okay|please|go ahead|do it)\b/i;

/** Whether a user asks for another try, agrees to one that the agent offered, or reports a change. */
export function startsAfresh(text: string, offer: string): boolean {
  const words = plain(text);
  const agrees = YES.test(words) && words.length < 40 && ANOTHER_TRY.test(plain(offer.slice(-300)));
  return agrees || ANOTHER_TRY.test(words) || A_CHANGE.test(words);
}
