import { describeFlaw, flawIn } from '../../text/syntax.ts';
import { parseExactly } from '../json.ts';
import { MAX_DEPTH, Refusal } from '../refusal.ts';
import { extentOf } from './brackets.ts';

/** One top-level JSON value, and where it starts in the text. */
export interface Value {
  value: unknown;
  offset: number;
}

type Range = [start: number, end: number];

/** JSON cannot hold a line that starts with a fence, so fences inside a message's text never match. */
const FENCE = /(?<=^|[\r\n])[ \t]*(?:`{3,}|~{3,})[ \t]*[\w-]*|(?<=[\]}])[ \t]*`{3,}\s*$/g;

function rangesOf(text: string, notes: string[]): Range[] {
  const fences = text.includes('```') || text.includes('~~~') ? [...text.matchAll(FENCE)] : [];
  const [first] = fences;
  if (!first) return [[0, text.length]];
  // A selection often catches the closing fence and misses the opening one.
  const edges = /^\s*[[{]/.test(text) && fences.length % 2 === 1 ? [0] : [];
  let outside = '';
  let from = 0;
  for (const fence of fences) {
    const isOpening = edges.length % 2 === 0;
    if (isOpening) outside += text.slice(from, fence.index);
    from = fence.index + fence[0].length;
    edges.push(isOpening ? from : fence.index);
  }
  if (edges.length % 2 === 0) outside += text.slice(from);
  if (outside.trim()) notes.push('Text outside the code fence was not read.');
  return edges.flatMap((edge, index): Range[] =>
    index % 2 ? [] : [[edge, edges[index + 1] ?? text.length]],
  );
}

function whyNotJson(text: string, start: number, end: number): string {
  const json = text.slice(start, end).trimEnd();
  const at = (offset: number, message: string): string =>
    describeFlaw(text, { offset: start + offset, message });
  if (/^"[[{]/.test(json))
    return at(0, 'this JSON is wrapped in quotes: it was encoded twice. Decode it once.');
  if (/^(data|event):/.test(json))
    return at(0, 'this is a stream of server-sent events. Check the finished messages instead.');
  const flaw = flawIn(json, { mostDepth: MAX_DEPTH });
  if (!flaw || (flaw.offset > 0 && !/^[[{]/.test(json)))
    return at(0, 'this is not a JSON object or list, as a transcript is.');
  const isPython = /^(single-quote|python)/.test(flaw.kind ?? '');
  const cure = isPython
    ? ' If it is a Python repr, write it with json.dumps, after model_dump() on any SDK objects.'
    : '';
  const runsOn = /^[\r\n]\{/.test(json.slice(flaw.offset - 1, flaw.offset + 1));
  return at(flaw.offset, flaw.message + (runsOn ? ' Was the line before it cut off?' : cure));
}

function readValue(text: string, start: number, limit: number): { value: unknown; end: number } {
  if (!'[{'.includes(text.charAt(start))) throw new Refusal(whyNotJson(text, start, limit));
  const { end, isTooDeep } = extentOf(text, start, limit);
  try {
    if (!isTooDeep) return { value: parseExactly(text.slice(start, end)), end };
  } catch {
    // Explained below.
  }
  throw new Refusal(whyNotJson(text, start, end));
}

/** Reads one JSON document, or many in a row: JSON Lines, or messages copied from the middle of a list. */
export function readValues(text: string, notes: string[]): Value[] {
  const values: Value[] = [];
  const gap = /\s*(?:,\s*(?=[[{]))?/y;
  const skipGap = (from: number): number => {
    gap.lastIndex = from;
    gap.test(text);
    return gap.lastIndex;
  };
  for (const [start, limit] of rangesOf(text, notes)) {
    for (let offset = skipGap(start); offset < limit; ) {
      const { value, end } = readValue(text, offset, limit);
      values.push({ value, offset });
      offset = skipGap(end);
    }
  }
  if (values.length === 0) throw new Refusal('The transcript is empty: there is nothing to check.');
  return values;
}
