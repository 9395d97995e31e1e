import { clip, MOST_BYTES, MOST_DEPTH } from '../text/limits.ts';

/**
 * Writes any value as the text of a call. `JSON.stringify` would turn NaN into null and a date into
 * text; here what JSON cannot hold stays visible, and the schema gate refuses it by name.
 */
export function callText(input: unknown): string {
  if (typeof input === 'string') return clip(input);
  let text = '';
  // Cycles need no case of their own: they run into the limit on depth or on size.
  const write = (value: unknown, depth: number): void => {
    if (typeof value === 'string') text += JSON.stringify(value);
    else if (typeof value === 'bigint') text += `BigInt(${value})`;
    else if (typeof value !== 'object' || value === null)
      text += typeof value === 'function' ? 'function' : String(value);
    else if (depth > MOST_DEPTH) text += '[]';
    else {
      const isList = Array.isArray(value);
      text += isList ? '[' : '{';
      let comma = '';
      for (const [key, item] of isList ? value.entries() : Object.entries(value)) {
        if (text.length > MOST_BYTES) break;
        if (item === undefined && !isList) continue;
        text += isList ? comma : `${comma}${JSON.stringify(key)}:`;
        write(item, depth + 1);
        comma = ',';
      }
      text += isList ? ']' : '}';
    }
  };
  try {
    write(input, 1);
  } catch {
    return 'An object that threw an error when it was read';
  }
  return clip(text);
}
