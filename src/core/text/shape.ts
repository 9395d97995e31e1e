// A schema's complaints as sentences that name the field, what was wanted and what came.
import type * as z from 'zod/mini';
import { isRecord } from './json.ts';
import { closest, didYouMean } from './spelling.ts';
import { formatNumber, listOf, quote } from './words.ts';

const KIND_WORDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

export function describeValue(value: unknown): string {
  if (typeof value === 'string') return value ? `the text ${quote(value)}` : 'empty text';
  if (typeof value === 'number') return `the number ${value}`;
  return Array.isArray(value) ? 'a list' : isRecord(value) ? 'an object' : String(value);
}

function valueAt(root: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce<unknown>(
    (value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key],
    root,
  );
}

function explain(issue: z.core.$ZodIssue, value: unknown, name: string): string {
  if (value === undefined) return `${name} is missing.`;
  switch (issue.code) {
    case 'invalid_type':
      return `${name} must be ${KIND_WORDS[issue.expected] ?? issue.expected}, but ${describeValue(value)} came.`;
    case 'invalid_value': {
      const choices = issue.values.map(String);
      const guess = typeof value === 'string' ? didYouMean(value, choices) : '';
      return `${name} must be ${listOf(choices, 'or')}, but ${describeValue(value)} came.${guess}`;
    }
    case 'too_big':
      return `${name} is over the limit of ${formatNumber(Number(issue.maximum))}.`;
    case 'too_small':
      return value === ''
        ? `${name} is empty.`
        : `${name} is under the limit of ${formatNumber(Number(issue.minimum))}.`;
    default:
      return `${name}: ${issue.message}`;
  }
}

const MOST_SENTENCES = 4;

/** `whole` is what to call the value itself, such as "the response". */
export function shapeProblem(value: unknown, schema: z.ZodMiniType, whole: string): string | undefined {
  const issues = schema.safeParse(value).error?.issues;
  if (!issues) return undefined;

  const nameOf = (path: readonly PropertyKey[]): string =>
    path.length > 0 ? quote(path.join('.')) : whole.charAt(0).toUpperCase() + whole.slice(1);
  const missing = issues
    .filter(({ path }) => valueAt(value, path) === undefined)
    .map(({ path }) => path.join('.'));
  const strays = issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys' ? issue.keys.slice(0, MOST_SENTENCES) : [],
  );
  // A misspelt field is one mistake, not a stray field and a missing one.
  const meant = strays.map((key) => closest(key, missing));

  return [
    ...strays.map((key) => `${quote(key)} is not a field of ${whole}.${didYouMean(key, missing)}`),
    ...issues
      .filter(({ code, path }) => code !== 'unrecognized_keys' && !meant.includes(path.join('.')))
      .map((issue) => explain(issue, valueAt(value, issue.path), nameOf(issue.path))),
  ]
    .slice(0, MOST_SENTENCES)
    .join(' ');
}
