import { MAX_DEPTH } from '../refusal.ts';

/** The offset of the quote that closes the string opened at `start`, or -1. */
function closingQuote(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === '\\') backslashes += 1;
    if (backslashes % 2 === 0) return at;
  }
  return -1;
}

/** Follows the brackets of the list or object at `start`, so that depth is known before anything recurses. */
export function extentOf(text: string, start: number, limit: number): { end: number; isTooDeep?: true } {
  let depth = 0;
  for (let at = start; at < limit; at += 1) {
    const character = text[at];
    if (character === '"') {
      at = closingQuote(text, at);
      if (at < 0) break;
    } else if (character === '{' || character === '[') {
      depth += 1;
      if (depth > MAX_DEPTH) return { end: at + 1, isTooDeep: true };
    } else if (character === '}' || character === ']') {
      depth -= 1;
      if (depth <= 0) return { end: at + 1 };
    }
  }
  return { end: limit };
}
