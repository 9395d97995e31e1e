// The keywords of JSON Schema that speak of one value, and not of its parts.

import { isRecord } from '../../text/json.ts';
import { shorten } from '../../text/words.ts';
import { asText, canonical, type Fields, itemsOf, toJson } from '../json.ts';
import { once } from '../lists.ts';
import { list, quote } from '../wording.ts';

export type Mismatch = string | undefined;

export const TYPE_WORDS = new Map([
  ['string', 'text'],
  ['number', 'a number'],
  ['integer', 'a whole number'],
  ['boolean', 'true or false'],
  ['array', 'a list'],
  ['object', 'an object'],
  ['null', 'null'],
]);

function typeOf(value: unknown): string {
  if (typeof value === 'bigint') return 'number';
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

export function describeType(value: unknown): string {
  return TYPE_WORDS.get(typeOf(value)) ?? 'missing';
}

/** Gemini writes its types in capitals. */
function typesOf({ type }: Fields): string[] {
  return [type ?? []].flat().map((each) => asText(each).toLowerCase());
}

function typeMismatch(value: unknown, schema: Fields): Mismatch {
  if (schema.type === typeOf(value)) return undefined;
  const types = typesOf(schema);
  const isWhole = typeof value === 'bigint' || Number.isInteger(value);
  // A name that is not known might allow anything.
  if (types.length === 0 || !types.every((each) => TYPE_WORDS.has(each))) return undefined;
  if (types.includes(typeOf(value)) || (isWhole && types.includes('integer'))) return undefined;
  return `is ${describeType(value)} where ${types.map((each) => TYPE_WORDS.get(each)).join(' or ')} belongs`;
}

/** A schema's choices are indexed once, however many values are held to them. */
const choicesOf = once((schema: Fields) => {
  const allowed = ('const' in schema ? [schema.const] : itemsOf(schema.enum)).map(canonical);
  return { allowed: new Set(allowed), words: list(allowed.map((option) => shorten(option, 40))) };
});

function choiceMismatch(value: unknown, schema: Fields): Mismatch {
  const { allowed, words } = choicesOf(schema);
  if (allowed.size === 0 || allowed.has(canonical(value))) return undefined;
  return `is ${shorten(toJson(value), 40)}, and must be one of ${words}`;
}

/** Integers of 16 digits or more are read as bigints, in a schema as in a call. */
type Numeric = number | bigint;
export const isNumeric = (value: unknown): value is Numeric => typeOf(value) === 'number';

function rangeMismatch(size: Numeric, least: unknown, most: unknown, unit: string): Mismatch {
  if (isNumeric(least) && size < least) return `is below the minimum of ${least}${unit}`;
  return isNumeric(most) && size > most ? `is above the maximum of ${most}${unit}` : undefined;
}

function isMultiple(value: Numeric, step: Numeric): boolean {
  if ([value, step].every((each) => Number.isInteger(Number(each))))
    return BigInt(value) % BigInt(step) === 0n;
  // The error of dividing two decimals grows with the quotient.
  const times = Number(value) / Number(step);
  return !(Math.abs(times - Math.round(times)) > Math.max(1e-9, Math.abs(times) * 4 * Number.EPSILON));
}

function numberMismatch(value: Numeric, schema: Fields): Mismatch {
  // The oldest drafts write an exclusive bound as a flag beside the bound.
  const above = schema.exclusiveMinimum === true ? schema.minimum : schema.exclusiveMinimum;
  const below = schema.exclusiveMaximum === true ? schema.maximum : schema.exclusiveMaximum;
  const step = schema.multipleOf;
  if (isNumeric(above) && value <= above) return `must be more than ${above}`;
  if (isNumeric(below) && value >= below) return `must be less than ${below}`;
  if (isNumeric(step) && step > 0 && !isMultiple(value, step)) return `must be a multiple of ${step}`;
  return rangeMismatch(value, schema.minimum, schema.maximum, '');
}

/** A regular expression cannot be interrupted, so only those that cannot backtrack for long are run. */
function patternMismatch(value: string, pattern: string, skipped: Set<string>): Mismatch {
  const shape = pattern.replace(/\\[^1-9k]/g, 'x').replace(/\[[^\]]*\]/g, 'x');
  const repeats = shape.split(/[*+]|,\d*\}/).length - 1;
  const choices = shape.split(/[?|]/).length - 1;
  const work = (value.length + 1) ** (repeats + Number(!shape.startsWith('^'))) * 2 ** choices;
  try {
    if (work < 1e7 && !/\)[*+{]|\\/.test(shape)) {
      return new RegExp(pattern, 'u').test(value)
        ? undefined
        : `does not match the pattern ${quote(pattern)}`;
    }
  } catch {
    // Written for another language's regular expressions.
  }
  skipped.add('pattern');
  return undefined;
}

function limitMismatch(value: unknown, schema: Fields, skipped: Set<string>): Mismatch {
  if (isNumeric(value)) return numberMismatch(value, schema);
  if (typeof value === 'string') {
    const length = schema.minLength || 'maxLength' in schema ? [...value].length : 0;
    const mismatch = rangeMismatch(length, schema.minLength, schema.maxLength, ' characters');
    return (
      mismatch ??
      (typeof schema.pattern === 'string' ? patternMismatch(value, schema.pattern, skipped) : undefined)
    );
  }
  if (Array.isArray(value)) {
    if (schema.uniqueItems && new Set(value.map(canonical)).size < value.length) return 'repeats an item';
    return rangeMismatch(value.length, schema.minItems, schema.maxItems, ' items');
  }
  if (!isRecord(value)) return undefined;
  return rangeMismatch(Object.keys(value).length, schema.minProperties, schema.maxProperties, ' fields');
}

export function valueMismatch(value: unknown, schema: Fields, skipped: Set<string>): Mismatch {
  return (
    typeMismatch(value, schema) ?? choiceMismatch(value, schema) ?? limitMismatch(value, schema, skipped)
  );
}
