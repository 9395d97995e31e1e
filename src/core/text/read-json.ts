// Text to a JSON value, or to a sentence that says where and why it is not one.

import { isTooLong, LARGEST_NUMBER, MOST_BYTES, MOST_DEPTH, SAFE_DIGITS } from './limits.ts';
import { findSlips, mend } from './slips.ts';
import { describeFlaw, type Flaw, flawIn } from './syntax.ts';
import { formatNumber, quote, shorten } from './words.ts';

export interface Unreadable {
  readonly ok: false;
  readonly message: string;
  /** The part of the text at fault. */
  readonly span?: { readonly offset: number; readonly length: number };
  /** The same text with its slips mended, for an editor to offer. */
  readonly fixed?: string;
}
export type Reading = { readonly ok: true; readonly value: unknown } | Unreadable;

/** Blanks out a byte-order mark and a code fence, so that positions stay those of the original. */
export function unwrap(text: string): string {
  const blank = (found: string): string => found.replace(/[^\r\n]/g, ' ');
  const body = text.replace(/^\ufeff/, ' ');
  const fence = /^\s*(`{3,}|~{3,})[ \t]*[\w-]*/.exec(body);
  if (!fence?.[1]) return body;
  const rest = body.slice(fence[0].length).trimEnd();
  return blank(fence[0]) + (rest.endsWith(fence[1]) ? rest.slice(0, -fence[1].length) : rest);
}

function significantDigits(number: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(number.replace(/e.*|\D/gi, ''))?.[0] ?? '';
}

function firstFlaw(text: string): Flaw | undefined {
  return flawIn(text, {
    mostDepth: MOST_DEPTH,
    key: (key, isRepeated) =>
      isRepeated ? `the key ${quote(key)} is repeated. Give each key once.` : undefined,
    number: (value, written) =>
      significantDigits(written) === significantDigits(String(value))
        ? undefined
        : `${shorten(written)} cannot be held exactly. Numbers are limited to ±${formatNumber(LARGEST_NUMBER)}, and decimals to about ${SAFE_DIGITS} significant digits.`,
  });
}

function offer(fixed: string): { fixed?: string } {
  return fixed.includes('{') && !firstFlaw(unwrap(fixed)) ? { fixed } : {};
}

/** A field on a line of its own, as the form writes them, with no quote or bracket in its value. */
const BARE_FIELD = /^ *"(\w+)": (?!True|False|None)([^"“”‘’'`{}[\]/\n]*?),?$/gm;
const JSON_LITERAL = /^\s*(-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?|true|false|null)\s*$/i;

/** Someone who typed in a form has never seen a line or a column, so they are told about their field. */
function fieldAtFault(text: string, { offset, kind }: Flaw): string | undefined {
  if (kind === 'ends-early') return undefined;
  const found = [...text.matchAll(BARE_FIELD)].findLast(({ index }) => index <= offset);
  const [line = '', name, typed = ''] = found ?? [];
  if (!found || JSON_LITERAL.test(typed) || text.slice(found.index + line.length, offset).trim())
    return undefined;
  if (!typed.trim()) return `The field ${name} is empty. An empty field is never read as zero.`;
  const advice = /\d/.test(typed) ? '' : ' If it is text, it needs double quotes.';
  return `The field ${name} holds ${shorten(typed)}, which cannot be read as a number. Write only digits, with a point for decimals.${advice}`;
}

export function readJson(original: string): Reading {
  if (isTooLong(original)) {
    return {
      ok: false,
      message: `The call is longer than the limit of ${MOST_BYTES / 1000} kB, so it was not read.`,
    };
  }
  const text = unwrap(original);
  if (!text.trim()) return { ok: false, message: 'The text is empty. That is not a call, and nothing ran.' };

  const flaw = firstFlaw(text);
  if (!flaw) return { ok: true, value: JSON.parse(text) };

  if (!/^[\s\u200b\u2060]*[{[｛/]/.test(text)) {
    const message =
      'This is prose, not a call, so nothing ran. A call is a JSON object with "tool" and "arguments".';
    return { ok: false, message, ...offer(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)) };
  }

  const advice = flaw.kind === 'second-value' ? ' Send one call at a time.' : '';
  return {
    ok: false,
    message: fieldAtFault(text, flaw) ?? describeFlaw(original, flaw) + advice,
    span: { offset: flaw.offset, length: flaw.length },
    ...offer(mend(original, findSlips(text))),
  };
}
