// Is it about this call? A result for another id, place or date, which the agent went on with.
import { finding, nameOf } from '../findings.ts';
import { type Fields, fieldsOf, itemsOf, parsedOrNot } from '../json.ts';
import { mentions } from '../judging/jobs.ts';
import { wordsOf } from '../judging/purpose.ts';
import { ownsUp, sentencesOf } from '../judging/speech.ts';
import type { Finding } from '../report.ts';
import { cite, quote } from '../wording.ts';
import { type Exchange, isFromAgent, isFromUser, type Rule, resultOf } from './exchange.ts';

const AN_ID =
  /(^| )(id|number|sku|isbn|ref|reference)$|^(order|ticket|invoice|account|flight|booking|symbol|ticker)$/;
const A_PLACE = /(^| )(city|town|location|place|country|airport|station|origin|destination|postcode|zip)$/;
const A_DATE = /^\d{4}-\d\d-\d\d/;
/** These number the exchange, or a place in a list, and not the thing that was asked about. */
const NO_SUBJECT =
  /\b(request|trace|session|call|page|line|after|before|since|until|start|end|from|to|next|last|parent|new|old)\b/;
const NOTICES = /\b(instead|different|another|wrong|mismatch\w*|rather than|not|but|nearest|closest|only)\b/i;
const DAY = 86_400_000;
const MOST_OPEN = 6;

const bare = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\d]|^0+/gu, '');
const shapeOf = (text: string): string => text.replace(/\d+/g, '0').replace(/[a-z]+/gi, 'a');

/** Two spellings of one thing are no mismatch, so only values that are written alike are compared. */
function differ(field: string, asked: string, given: string): boolean {
  if (A_DATE.test(asked) && A_DATE.test(given)) {
    const apart = Math.abs(Date.parse(asked.slice(0, 10)) - Date.parse(given.slice(0, 10)));
    // An instant falls on another day in another time zone.
    return apart > (asked.length + given.length > 20 ? DAY : 0);
  }
  const [ours, theirs] = [bare(asked), bare(given)];
  if (ours === theirs || !ours || !theirs) return false;
  if (A_PLACE.test(field)) {
    const isShort = ours.length <= 3 !== theirs.length <= 3;
    const isAlike = shapeOf(ours) === shapeOf(theirs) && !isShort;
    return isAlike && !ours.includes(theirs) && !theirs.includes(ours.slice(0, 3));
  }
  const isAlike = shapeOf(asked) === shapeOf(given) || asked.length === given.length;
  const isShortened = Math.abs(ours.length - theirs.length) > 2;
  return AN_ID.test(field) && isAlike && !isShortened && /\d|^[A-Z]+$/.test(asked);
}

/** The objects of a result that say what it is about: itself, and what it wraps. */
function layersOf(text: string): Fields[] {
  const parsed = /^[[{]/.test(text) ? parsedOrNot(text) : undefined;
  const top = fieldsOf(itemsOf(parsed).length === 1 ? itemsOf(parsed)[0] : parsed);
  const values = Object.values(top);
  const inner = values.length === 1 ? values : [top.request, top.query, top.data, top.result];
  return [top, ...inner.map(fieldsOf)];
}

/** What a result gives for one of the call's fields. */
function echoOf(field: string, { call, purpose }: Exchange, text: string, layers: Fields[]): unknown {
  const noun = field.replace(/ ?\b(id|number)$/, '');
  const tool = wordsOf(call.tool);
  // What an action returns as `id` is the id of something new.
  const isOwnId =
    purpose === 'reads' &&
    AN_ID.test(field) &&
    tool.replace(/ (details|status|info|by id)$/, '').endsWith(noun);
  const names =
    field === 'id'
      ? isOwnId
        ? ['id', `${tool.split(' ').at(-1)} id`]
        : []
      : [field, `${field} id`, isOwnId && 'id'];
  for (const name of names)
    for (const layer of layers) {
      const key = Object.keys(layer)
        .slice(0, 50)
        .find((each) => wordsOf(each) === name);
      if (key) return layer[key];
    }
  // "Order 374: delivered", and "Weather in Bergen on 2031-03-09: rain".
  const [, subject = '', id] = /^(\w+) #?([\w-]*\d[\w-]*)/.exec(text) ?? [];
  if (
    purpose === 'reads' &&
    (noun ? subject.toLowerCase() === noun : tool.endsWith(subject.toLowerCase())) &&
    id
  )
    return id;
  const [, place, date] =
    /^\w+(?: \w+)? (?:in|for|at) (\p{Lu}[\p{L} ]{1,30}?)(?: on ([\d-]{10}))?(?=[:,]| is )/u.exec(text) ?? [];
  return A_PLACE.test(field) ? place : field === 'date' ? date : undefined;
}

interface Mismatch {
  exchange: Exchange;
  key: string;
  asked: string;
  given: string;
  /** Where the agent went on, once it has. */
  wentOn?: { findings: Finding[]; how: string; claimed?: string };
}

function mismatchIn(exchange: Exchange): Mismatch | undefined {
  if (exchange.outcome?.kind !== 'result' || exchange.quotes || exchange.command) return undefined;
  const text = resultOf(exchange);
  let layers: Fields[] | undefined;
  for (const [key, value] of Object.entries(fieldsOf(exchange.input)).slice(0, 20)) {
    if (typeof value === 'object' || typeof value === 'boolean') continue;
    const [field, asked] = [wordsOf(key), String(value)];
    const isSubject =
      (AN_ID.test(field) || A_PLACE.test(field) || A_DATE.test(asked)) && !NO_SUBJECT.test(field);
    // A result that names what was asked for anywhere may well be about it.
    if (!isSubject || asked.length > 80 || mentions(text, asked)) continue;
    layers ??= layersOf(text);
    const given = echoOf(field, exchange, text, layers);
    if (/^(string|number|bigint)$/.test(typeof given) && differ(field, asked, String(given)))
      return { exchange, key, asked, given: String(given) };
  }
  return undefined;
}

export function mismatches(): Rule {
  let open: Mismatch[] = [];

  function close(): void {
    for (const {
      exchange: { call },
      key,
      asked,
      given,
      wentOn,
    } of open) {
      if (!wentOn) continue;
      const { findings, how, ...claim } = wentOn;
      const message = `In ${nameOf(call)} the agent asked about ${key} ${quote(asked)}, and the result is about ${quote(given)}. It went on ${how} Did anything compare the two?`;
      findings.push(
        finding('mismatched-result', call, message, { call: call.number, observed: given, ...claim }),
      );
    }
    open = [];
  }

  return {
    see(moment) {
      if (isFromUser(moment)) close();
      if (moment.type === 'settled') {
        const mismatch = mismatchIn(moment.exchange);
        if (mismatch) open = [...open.slice(1 - MOST_OPEN), mismatch];
      }
      if (open.length === 0) return;
      if (moment.type === 'sent' && !moment.exchange.isEnding) {
        const { call, purpose, findings } = moment.exchange;
        const acts = /^(acts|undoes|changes)$/.test(purpose);
        // Asking again, of this tool or another, is the sound move.
        open = open.filter(
          ({ exchange, asked }) =>
            !mentions(call.arguments, asked) || (acts && call.tool !== exchange.call.tool),
        );
        if (acts) for (const each of open) each.wentOn ??= { findings, how: `to ${nameOf(call)}.` };
      } else if (isFromAgent(moment)) {
        const { text, findings, isClosing } = moment;
        const isNamed = ({ asked, given }: Mismatch): boolean =>
          mentions(text, given) && (NOTICES.test(text) || mentions(text, asked));
        open =
          moment.givesUp || ownsUp(text) || /\b(different|wrong|mismatch)/i.test(text)
            ? []
            : open.filter((each) => !isNamed(each));
        const sentences = isClosing ? sentencesOf(text).filter((sentence) => !sentence.endsWith('?')) : [];
        for (const each of open) {
          const claimed = sentences.find((sentence) => mentions(sentence, each.asked)) ?? sentences[0];
          if (claimed) each.wentOn = { findings, how: `to say ${cite(claimed)}`, claimed };
        }
      }
    },
    end: close,
  };
}
