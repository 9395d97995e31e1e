import { createScanner } from 'jsonc-parser';
import { isRecord } from '../text/json.ts';
import { extentOf } from './text/brackets.ts';

export type Fields = Record<string, unknown>;

export function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

const LONG_INTEGER = /[:,[]\s*-?\d{16,}\s*[,}\]]/;
const INTEGER = /^-?\d{16,400}$/;
const MARK = '\0integer ';

/** `JSON.parse`, but long integers become bigints: rounding would make two different ids look the same. */
export function parseExactly(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (!LONG_INTEGER.test(text)) return value;
  const scanner = createScanner(text, true);
  let marked = '';
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text.slice(scanner.getTokenOffset(), scanner.getPosition());
    marked += INTEGER.test(token) ? JSON.stringify(MARK + token) : token;
  }
  return JSON.parse(marked, (_, item: unknown) =>
    typeof item === 'string' && item.startsWith(MARK) && INTEGER.test(item.slice(MARK.length))
      ? BigInt(item.slice(MARK.length))
      : item,
  );
}

/** Undefined for text that is not JSON, or that nests too deeply to be walked. */
export function parsedOrNot(text: string): unknown {
  try {
    return extentOf(text, 0, text.length).isTooDeep ? undefined : parseExactly(text);
  } catch {
    return undefined;
  }
}

/** Compact JSON, bigints included. `keysOf` chooses an object's keys and their order. */
export function toJson(value: unknown, keysOf: (fields: Fields) => string[] = Object.keys): string {
  if (Array.isArray(value)) return `[${value.map((item) => toJson(item, keysOf)).join()}]`;
  if (!isRecord(value)) return typeof value === 'string' ? JSON.stringify(value) : String(value);
  return `{${keysOf(value)
    .map((key) => `${JSON.stringify(key)}:${toJson(value[key], keysOf)}`)
    .join()}}`;
}

/** The same text for equal values, whatever their spacing and key order. */
export function canonical(value: unknown): string {
  return toJson(value, (fields) => Object.keys(fields).sort());
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : value === undefined || value === null ? '' : toJson(value);
}
