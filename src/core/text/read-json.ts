// Text to a JSON value, or to a sentence that says where and why it is not one.

import { isTooLong, LARGEST_NUMBER, MOST_BYTES, MOST_DEPTH, SAFE_DIGITS } from './limits.ts';
import { findSlips, mend } from './slips.ts';
import { type Flaw, walkJson } from './walk-json.ts';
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

function syntaxFlaw(text: string, offset: number, length: number): Flaw {
  const found = text.slice(offset, offset + length);
  const rest = text.slice(offset).trimEnd();
  if (/^(?:"(?:[^"\\\n]|\\.)*\\?|[\w.+-]*)$/.test(rest) && !text.trimEnd().endsWith('}')) {
    return {
      offset,
      length,
      message: 'the text ends early, before the call is closed. Nothing is guessed for the rest.',
    };
  }
  if (!rest) return { offset, length, message: 'the text ends early: a closing bracket is missing.' };
  if (/^[,}]/.test(found) && /:\s*$/.test(text.slice(0, offset).slice(-99))) {
    return { offset, length, message: 'a value is missing here. An empty field is never read as zero.' };
  }
  if (/^-?(NaN|Infinity|BigInt)/.test(rest))
    return { offset, length, message: `${shorten(found)} is not a number that JSON can hold.` };
  if (/^[{[]/.test(found) && /}\s*$/.test(text.slice(0, offset).slice(-99))) {
    return { offset, length, message: 'a second value begins. Send one call at a time.' };
  }
  return {
    offset,
    length,
    message: `${shorten(found)} does not belong here. Look for a missing value, quote, comma or colon.`,
  };
}

function firstFlaw(text: string): Flaw | undefined {
  return walkJson(
    text,
    {
      open: (depth, offset) =>
        depth > MOST_DEPTH
          ? {
              offset,
              length: 1,
              message: `the call is nested deeper than the limit of ${MOST_DEPTH} levels.`,
            }
          : undefined,
      key: (key, isRepeated, offset, length) =>
        isRepeated
          ? { offset, length, message: `the key ${quote(key)} is repeated. Give each key once.` }
          : undefined,
      number(value, offset, length) {
        const written = text.slice(offset, offset + length);
        if (significantDigits(written) === significantDigits(String(value))) return undefined;
        const limit = `Numbers are limited to ±${formatNumber(LARGEST_NUMBER)}, and decimals to about ${SAFE_DIGITS} significant digits.`;
        return { offset, length, message: `${shorten(written)} cannot be held exactly. ${limit}` };
      },
      error: (_code, offset, length) => syntaxFlaw(text, offset, length),
    },
    { disallowComments: true },
  );
}

function offer(fixed: string): { fixed?: string } {
  return fixed.includes('{') && !firstFlaw(unwrap(fixed)) ? { fixed } : {};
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

  const slips = findSlips(text);
  const [slip] = slips;
  const { offset, length, message } =
    slip && slip.offset <= flaw.offset + flaw.length
      ? { ...slip, message: `${slip.name}. ${slip.advice}` }
      : flaw;
  const lines = original
    .slice(0, offset)
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/);
  const place = `Line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  return {
    ok: false,
    message: `${place}: ${message}`,
    span: { offset, length },
    ...offer(mend(original, slips)),
  };
}
