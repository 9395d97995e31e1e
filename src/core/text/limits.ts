export const MOST_BYTES = 64_000;
export const MOST_DEPTH = 32;
export const LARGEST_NUMBER = Number.MAX_SAFE_INTEGER;
/** Every decimal with this many significant digits survives being stored as a JavaScript number. */
export const SAFE_DIGITS = 15;

/** Whether the text is over the limit in UTF-8. */
export function isTooLong(text: string): boolean {
  if (text.length > MOST_BYTES) return true;
  let bytes = 0;
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    bytes += code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
  }
  return bytes > MOST_BYTES;
}

/** Keeps just enough of an oversized call for a replay to refuse it again. */
export function clip(text: string): string {
  return text.slice(0, MOST_BYTES + 1);
}
