// Is it all of it? A total, or "none", from a result that said there was more.
import { finding, nameOf } from '../findings.ts';
import { fieldsOf, parsedOrNot } from '../json.ts';
import { jobOf, mentions, stemsIn, valuesIn } from '../judging/jobs.ts';
import { wordsOf } from '../judging/purpose.ts';
import { plain, sentencesOf } from '../judging/speech.ts';
import { cite } from '../wording.ts';
import { type Exchange, hasSucceeded, isFromAgent, isFromUser, type Rule, resultOf } from './exchange.ts';

const FLAG = '(has_?(more|next)\\w*|more(_?(results|available))?|(is_?)?truncated|incomplete_results)';
const MORE_BY_FIELD = new RegExp(
  `"${FLAG}": ?true|"(@odata\\.)?(next(_?(page|cursor|token|link|url|offset)\\w*)?|continuation_?token)": ?("[^"]{1,200}"|[1-9]\\d*)`,
  'i',
);
const NO_MORE = /"has_?(more|next)\w*": ?false/i;
const A_COUNT = /"total\w*": ?(\d+)/i;
const MORE_IN_WORDS =
  /\b(?:showing|page|first|results?|rows) (?:\d+ ?(?:-|–|to) ?)?(\d+) (?:\w+ )?of (\d+)|\b(?:results?|list|output) (?:is |are |was |were )?truncated|\bmore (?:\w+ )?(?:available|not shown|remain)|\b\d+ more (?:results|rows|items|matches)/i;

const A_TOTAL =
  /\b(in total|in all|altogether|total(s|ling)?\b.{0,40}\d|(that's|that is|these are|those are|here are) (all|everything)|(complete|full) list|(you have|there (are|is|were)|found) (only |exactly |just )?(\d+|one|two|three|four|five|six|seven|eight|nine|ten|no)\b|none|nothing|^\W*no \w+|(has|have) no|(don't|doesn't|not) (have|find) any|(aren't|(did|could|ca)n't (find|see)) any)/i;
const SAYS_SO =
  /\b(first|page|pages|so far|at least|partial|incomplete|truncated|cut (off|short)|(most )?recent|latest|some of|sample|(are|be|is|has|have|many|several|fetch|load|see|show) more|more (than|\w+ (are|may|remain|exist))|the rest|not (fetched|checked|all))\b/i;
const MOST_OPEN = 4;

/** A list that is shorter than the count beside it. A bare `total` may be a price, unless the list is paged. */
function shortList(text: string): string | undefined {
  const fields = fieldsOf(A_COUNT.test(text) && parsedOrNot(text));
  const [list, another] = Object.values(fields).filter(Array.isArray);
  if (!list || another || Number(fields.page) > 1 || Number(fields.offset) > 0) return undefined;
  const isPaged = ['page', 'offset', 'limit'].some((key) => key in fields);
  const key = Object.keys(fields).find(
    (each) => /^total_?(count|results|pages)$/i.test(each) || (isPaged && each === 'total'),
  );
  const shown = /pages/i.test(key ?? '') ? 1 : list.length;
  return key && Number(fields[key]) > shown ? new RegExp(`"${key}": ?\\d+`).exec(text)?.[0] : undefined;
}

/** The words by which a result says that there is more. They stand at one of its ends. */
function signOfMore(exchange: Exchange): string | undefined {
  const text = resultOf(exchange);
  if (text.startsWith('{')) {
    if (exchange.quotes) return undefined;
    const ends = text.length > 1200 ? `${text.slice(0, 600)} ${text.slice(-600)}` : text;
    return NO_MORE.test(ends) ? undefined : (MORE_BY_FIELD.exec(ends)?.[0] ?? shortList(text));
  }
  if (exchange.command || (exchange.quotes && !/grep|search|glob|find|list/i.test(exchange.call.tool)))
    return undefined;
  const lines = `${text.slice(0, 200).split('\n')[0]}\n${text.slice(-200).split('\n').at(-1)}`;
  const [sign, shown, all] = MORE_IN_WORDS.exec(lines) ?? [];
  return Number(shown) >= Number(all) || /\bno more\b/i.test(lines) ? undefined : sign;
}

interface Part {
  exchange: Exchange;
  sign: string;
}

/** A next page, a narrower search or a count may have seen the rest. */
const goesFurther = (later: Exchange, { exchange, sign }: Part): boolean =>
  later.call.tool === exchange.call.tool ||
  later.command !== undefined ||
  /\b(next|more|page|count|total|all|search)\b/.test(wordsOf(later.call.tool)) ||
  valuesIn(later.input, 1).some((value) => value.length > 2 && sign.includes(value));

function totalIn(sentences: string[], { exchange, sign }: Part, isLastCall: boolean): string | undefined {
  const text = resultOf(exchange);
  const stated = A_COUNT.exec(text)?.[1] ?? /of (\d+)/.exec(sign)?.[1] ?? '';
  const listed = /"(\w+)": ?\[/.exec(text.slice(0, 600))?.[1] ?? '';
  const topic = [...jobOf(exchange).nouns, ...stemsIn(listed)];
  // The result's own count is the right total.
  if (sentences.some((sentence) => mentions(sentence.replaceAll(',', ''), stated))) return undefined;
  return sentences.find((sentence) => {
    if (!A_TOTAL.test(plain(sentence)) || /\?$|^\W*no (problem|worries)/i.test(sentence)) return false;
    const stems = stemsIn(sentence);
    return (isLastCall && sentences.length <= 2) || topic.some((word) => stems.has(word));
  });
}

export function partialResults(): Rule {
  let open: Part[] = [];
  let last: Exchange | undefined;
  let wantsAFew = false;
  return {
    see(moment) {
      if (isFromUser(moment)) {
        open = [];
        wantsAFew =
          /\b(first|last|latest|top|newest|oldest|recent) (\d+|few|two|three|five|ten|page)\b/i.test(
            moment.text,
          );
      } else if (moment.type === 'settled' && hasSucceeded(moment.exchange)) {
        const { exchange } = moment;
        const sign = signOfMore(exchange);
        open = open.filter((part) => !goesFurther(exchange, part)).slice(1 - MOST_OPEN);
        if (sign) open.push({ exchange, sign });
        last = exchange;
      } else if (isFromAgent(moment) && moment.isClosing && open.length > 0) {
        const sentences =
          wantsAFew || moment.givesUp || SAYS_SO.test(moment.text) ? [] : sentencesOf(moment.text);
        for (const part of open.toReversed()) {
          const claimed = totalIn(sentences, part, part.exchange === last);
          if (!claimed) continue;
          const { call } = part.exchange;
          const message = `The agent says ${cite(claimed)} Yet the result of ${nameOf(call)} says that there is more: ${cite(part.sign)}. What is in the part that was not read?`;
          moment.findings.push(
            finding('partial-result', call, message, { call: call.number, observed: part.sign, claimed }),
          );
          return;
        }
      }
    },
  };
}
