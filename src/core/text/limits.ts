export const MOST_BYTES = 64_000;
export const MOST_DEPTH = 32;
export const LARGEST_NUMBER = Number.MAX_SAFE_INTEGER;
/** Every decimal with this many significant digits survives being stored as a JavaScript number. */
export const SAFE_DIGITS = 15;

/** Whether the text is over the limit in UTF-8. */
export function isTooLong(text: string): boolean {
  return text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES;
}

/** Keeps just enough of an oversized call for a replay to refuse it again. */
export function clip(text: string): string {
  return text.slice(0, MOST_BYTES + 1);
}
