// Holds arguments to a tool's JSON Schema. The library does that; this file gives it only what it can safely apply.
import {
  dereference,
  type OutputUnit,
  type Schema,
  schemaArrayKeyword,
  schemaKeyword,
  schemaMapKeyword,
  validate,
} from '@cfworker/json-schema';
import { isRecord } from '../text/json.ts';
import { once } from '../text/lists.ts';
import { describeValue, KIND_WORDS, valueAt } from '../text/shape.ts';
import { listOf, shorten } from '../text/words.ts';
import { type Fields, toJson } from './json.ts';
import { quote } from './wording.ts';

const NESTING = { ...schemaKeyword, ...schemaArrayKeyword, ...schemaMapKeyword };
/** The library goes through all of an `enum` for each value. */
const MOST_CHOICES = 1000;
const TYPES = /^(string|number|integer|boolean|array|object|null)$/;
const REMARKS =
  /^(title|description|default|examples?|deprecated|readOnly|writeOnly|propertyOrdering|nullable|\$schema|\$comment)$/;
const NUMBERS = /^((min|max)(imum|Length|Items|Properties|Contains)|exclusiveM(in|ax)imum|multipleOf)$/;

/** A regular expression cannot be interrupted, so only those that cannot backtrack for long are run. */
function isQuick(pattern: string, size: number): boolean {
  const shape = pattern.replace(/\\[^1-9k]/g, 'x').replace(/\[[^\]]*\]/g, 'x');
  const repeats = shape.split(/[*+]|,\d*\}/).length - Number(shape.startsWith('^'));
  try {
    new RegExp(pattern, 'u');
  } catch {
    return false;
  }
  return size ** repeats * 2 ** (shape.split(/[?|]/).length - 1) < 1e8 && !/\)[*+{]|\\/.test(shape);
}

function canApply(keyword: string, value: unknown, schema: Fields, size: number): boolean {
  if (NUMBERS.test(keyword)) return typeof value === 'number' && (keyword !== 'multipleOf' || value > 0);
  if (keyword === 'pattern') return typeof value === 'string' && isQuick(value, size);
  if (keyword === 'patternProperties' || keyword === 'additionalProperties')
    return Object.keys(schema.patternProperties ?? {}).every((pattern) => isQuick(pattern, size));
  // Every item is compared with every other.
  if (keyword === 'uniqueItems') return size < 10_000;
  if (keyword === 'enum') return Array.isArray(value) && value.length > 0 && value.length <= MOST_CHOICES;
  if (keyword === 'const' || (keyword === 'required' && Array.isArray(value))) return true;
  if (Array.isArray(value)) return value.length > 0 && keyword in schemaArrayKeyword;
  return /^(dependentRequired|\$(ref|id|anchor))$/.test(keyword) || keyword in NESTING;
}

/** Gemini writes types in capitals, OpenAPI has `nullable`, and Python writes an unset keyword as null. */
function standard(schema: unknown, size: number, skipped: Set<string>): unknown {
  if (Array.isArray(schema)) return schema.map((each) => standard(each, size, skipped));
  if (!isRecord(schema)) return schema !== false;
  const kept: Fields = {};
  for (const [keyword, given] of Object.entries(schema)) {
    // The oldest drafts write an exclusive bound as a flag beside the bound.
    const value =
      keyword.startsWith('exclusiveM') && given === true ? schema[`m${keyword.slice(10)}`] : given;
    if ((value === null && keyword !== 'const') || REMARKS.test(keyword)) continue;
    if (keyword === 'type') {
      const types = [value].flat().map((type) => String(type).toLowerCase());
      const unknown = types.find((type) => !TYPES.test(type));
      if (unknown) skipped.add(`type ${unknown}`);
      else if (types.length > 0) kept.type = types;
    } else if (!canApply(keyword, value, schema, size)) skipped.add(keyword);
    else if (keyword in schemaMapKeyword)
      kept[keyword] = Object.fromEntries(
        Object.entries(Object(value)).map(([name, each]) => [name, standard(each, size, skipped)]),
      );
    else kept[keyword] = keyword in NESTING ? standard(value, size, skipped) : value;
  }
  return schema.nullable ? { anyOf: [kept, { type: 'null' }] } : kept;
}

type Lookup = Record<string, Schema | boolean>;

const stepsOf = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~'));

/** The library lists its errors from the outermost to the cause, which is the first with none inside it. */
function explain(errors: OutputUnit[], input: unknown, form: Schema, lookup: Lookup): string {
  const isWrapper =
    /^(\$ref|(all|any|one)Of|if|(pattern|additional|unevaluated|prefix)?(properties|items))$/i;
  const cause = errors.find(({ keyword }) => !isWrapper.test(keyword));
  const { keyword, keywordLocation, instanceLocation } = cause ?? (errors.at(-1) as OutputUnit);
  const path = stepsOf(instanceLocation);
  const value = valueAt(input, path);
  const rule = stepsOf(keywordLocation).reduce<unknown>(
    (part, step) => (step === '$ref' ? lookup[Object(part).__absolute_ref__] : Object(part)[step]),
    form,
  );
  const names = [rule].flat().map(String);
  if (keyword === 'required') path.push(names.find((name) => !Object.hasOwn(Object(value), name)) ?? '');
  const [came, shown] = [`is ${describeValue(value)}`, shorten(JSON.stringify(rule) ?? '', 120)];
  const kinds = names.map((type) => KIND_WORDS[type] ?? type);
  const complaints: Record<string, string> = {
    required: 'is required, and missing',
    false: 'is not allowed',
    oneOf: 'fits more than one form, where only one may fit',
    type: `${came}, where ${listOf(kinds, 'or')} belongs`,
    enum: `${came}, and must be one of ${shown}`,
  };
  const complaint = complaints[keyword] ?? `${came}, against the rule "${keyword}": ${shown}`;
  const hasForms = cause && errors.some((error) => /^(any|one)Of$/.test(error.keyword));
  return `${quote(path.join('.') || 'arguments')} ${complaint}${hasForms ? ', and no other allowed form fits' : ''}.`;
}

const formsOf = once(
  (_schema: Fields) => new Map<number, { form: Schema; lookup: Lookup; leftOut: Set<string> }>(),
);

/** The first way in which the JSON in `text` breaks a schema. What is not applied goes in `skipped`. */
export function schemaMismatch(text: string, schema: unknown, skipped: Set<string>): string | undefined {
  if (!isRecord(schema)) return undefined;
  const size = 4 ** Math.ceil(Math.log2(text.length) / 2);
  try {
    let known = formsOf(schema).get(size);
    if (!known) {
      const leftOut = new Set<string>();
      const form = standard(JSON.parse(toJson(schema)), size, leftOut) as Schema;
      known = { form, leftOut, lookup: dereference(form) };
      formsOf(schema).set(size, known);
    }
    for (const keyword of known.leftOut) skipped.add(keyword);
    // References can loop or multiply. Past a budget, they no longer resolve.
    let budget = 500 + text.length * 10;
    const lookup = new Proxy(known.lookup, {
      get: (all, uri: string) => (budget-- > 0 ? all[uri] : undefined),
    });
    const { valid, errors } = validate(JSON.parse(text), known.form, '2020-12', lookup);
    // A keyword that was left out may be all that tells two forms apart.
    const isInDoubt =
      known.leftOut.size > 0 && errors.some(({ keyword }) => /^(oneOf|not|if|unevaluated\w+)$/.test(keyword));
    if (isInDoubt) skipped.add('oneOf, not and if');
    return valid || isInDoubt ? undefined : explain(errors, JSON.parse(text), known.form, known.lookup);
  } catch {
    skipped.add('$ref');
    return undefined;
  }
}
