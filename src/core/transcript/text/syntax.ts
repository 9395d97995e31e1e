import { visit } from 'jsonc-parser';
import { type SlipKind, slipAt } from '../../text/slips.ts';
import { quote } from '../wording.ts';

export function positionOf(text: string, offset: number): string {
  let line = 1;
  let lineStart = 0;
  for (const lineBreak of text.slice(0, offset).matchAll(/\r\n?|\n/g)) {
    line += 1;
    lineStart = lineBreak.index + lineBreak[0].length;
  }
  return `line ${line}, column ${offset - lineStart + 1}`;
}

/** Where the first token that JSON does not allow begins and ends. */
export function firstBadToken(json: string): { start: number; end: number } {
  let fault = { start: json.length, end: json.length };
  try {
    visit(
      json,
      {
        onError(_, start, length) {
          fault = { start, end: start + length };
          // The parser would go on guessing; only the first fault can be trusted.
          throw fault;
        },
      },
      { disallowComments: true },
    );
  } catch (thrown) {
    if (thrown !== fault) throw thrown;
  }
  return fault;
}

/** Why some text is not JSON. Each reader of the text builds its own sentences around this. */
export interface Cause {
  sentence: string;
  /** Python's `print` is the usual source, and `json.dumps` the cure. */
  isPython?: true;
}

const FROM_PYTHON: SlipKind[] = ['single-quote', 'python-word', 'python-object'];
const LOOK_AHEAD = 2000;

/** Names what stands at `offset`, where JSON allows no such thing. */
export function causeAt(text: string, offset: number): Cause {
  const rest = text.slice(offset, offset + LOOK_AHEAD);
  const at = positionOf(text, offset);
  const word = quote(/^[^\s,]{1,20}/.exec(rest)?.[0] ?? rest);
  if (/^(NaN|-?Infinity)/.test(rest))
    return { sentence: `JSON has no NaN or Infinity, and there is one at ${at}.` };
  if (/^(\.\.\.|…)/.test(rest))
    return { sentence: `The dots at ${at} suggest that part of the text was left out.` };
  if (/^(data|event):/.test(rest))
    return {
      sentence: `This is a stream of server-sent events (${at}). Check the finished messages instead.`,
    };

  // A trailing comma is only found out at the bracket after it.
  const start = /^[\]}]/.test(rest) ? Math.max(0, text.slice(0, offset).trimEnd().length - 1) : offset;
  const slip = slipAt(text.slice(start, offset + LOOK_AHEAD), 0);
  if (!slip) return { sentence: `The text ${word} is not valid JSON, at ${at}.` };
  return FROM_PYTHON.includes(slip.kind)
    ? { sentence: `This looks like a Python repr: see ${word} at ${at}.`, isPython: true }
    : { sentence: `There is ${slip.name} at ${positionOf(text, start)}. ${slip.advice}` };
}

/** Explains why `text`, from `start` to `end`, is not JSON. `open` says that a bracket or quote never closed. */
export function explainSyntax(text: string, start: number, end: number, open: boolean): Cause {
  const json = text.slice(start, end).trimEnd();
  const fault = firstBadToken(json);
  const token = json.slice(fault.start, fault.end);
  if (open && fault.end >= json.length && !/^[\]}']/.test(token)) {
    return {
      sentence: `The text ends early, at ${positionOf(text, start + json.length)}, with a bracket or quote still open. Was it truncated?`,
    };
  }
  if (token.startsWith('"') && (token.length === 1 || !token.endsWith('"'))) {
    return {
      sentence: `A quote is still open at ${positionOf(text, start + fault.end)}. Was that line truncated, or wrapped?`,
    };
  }
  const cause = causeAt(text, start + fault.start);
  const linesRunOn = open && token === '{' && /[\r\n]/.test(json.charAt(fault.start - 1));
  return linesRunOn ? { sentence: `${cause.sentence} Was the line before it truncated?` } : cause;
}
