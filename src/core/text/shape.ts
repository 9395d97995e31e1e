// A schema's complaints as sentences that name the field, what was wanted and what came.
import type * as z from 'zod/mini';
import { isRecord } from './json.ts';
import { closest, didYouMean } from './spelling.ts';
import { capitalise, formatNumber, listOf, quote } from './words.ts';

export const KIND_WORDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

export function describeValue(value: unknown): string {
  if (typeof value === 'string') return value ? `the text ${quote(value)}` : 'empty text';
  if (typeof value === 'number') return `the number ${value}`;
  return Array.isArray(value) ? 'a list' : isRecord(value) ? 'an object' : String(value);
}

type Issue = z.core.$ZodIssue;
type Path = readonly PropertyKey[];

/** What a schema's author can add to a complaint about the value at a path. */
export interface Guide {
  /** The fields that the object there may have. */
  fields(path: Path): string[];
  advise(issue: Issue, value: unknown): { wanted: string | undefined; fix: string };
}

export interface Misfit {
  readonly path: Path;
  /** The rest of a sentence that begins with the field's name. */
  readonly complaint: string;
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key],
    root,
  );
}

/** A union's complaint is that of the one branch that the value began to fit, if there is one. */
function narrowed(issue: Issue): Issue[] {
  const fits = ({ path, code }: Issue): boolean => path.length > 0 || code === 'unrecognized_keys';
  const branch = issue.code === 'invalid_union' && issue.errors.find((issues) => issues.every(fits));
  return branch
    ? branch.flatMap((each) => narrowed({ ...each, path: [...issue.path, ...each.path] }))
    : [issue];
}

function explain(issue: Issue, value: unknown, guide?: Guide): string {
  const unit = typeof value === 'string' ? ' characters' : Array.isArray(value) ? ' items' : '';
  if (issue.code === 'too_big') return `is over the limit of ${formatNumber(Number(issue.maximum))}${unit}.`;
  if (issue.code === 'too_small')
    return Object(value).length === 0
      ? 'is empty.'
      : `is under the limit of ${formatNumber(Number(issue.minimum))}${unit}.`;
  const choices = issue.code === 'invalid_value' ? issue.values.map(String) : [];
  const { wanted, fix } = guide?.advise(issue, value) ?? {
    wanted:
      issue.code === 'invalid_type' ? (KIND_WORDS[issue.expected] ?? issue.expected) : listOf(choices, 'or'),
    fix: typeof value === 'string' ? didYouMean(value, choices) : '',
  };
  if (value === undefined) return `is missing.${fix}`;
  return wanted
    ? `must be ${wanted}, but ${describeValue(value)} came.${fix}`
    : `is not valid.${fix || ` ${issue.message}`}`;
}

/** `whole` is what to call the object that a stray field is in. */
export function misfitsOf(value: unknown, schema: z.ZodMiniType, whole: string, guide?: Guide): Misfit[] {
  const issues = schema.safeParse(value).error?.issues.flatMap(narrowed) ?? [];
  const misspelt = new Set<string>();
  const strays = issues.flatMap((issue) => {
    if (issue.code !== 'unrecognized_keys') return [];
    const { path } = issue;
    const unused = (
      guide?.fields(path) ?? issues.map((other) => String(other.path[path.length] ?? ''))
    ).filter((name) => name && !Object.hasOwn(Object(valueAt(value, path)), name));
    return issue.keys.map((key) => {
      // A misspelt field is one mistake, not a stray field and a missing one.
      misspelt.add([...path, closest(key, unused) ?? key].join());
      const others =
        guide && unused.length > 0 ? ` Remove it, or use ${listOf(unused.map(quote), 'or')}.` : '';
      return {
        path: [...path, key],
        complaint: `is not a field of ${whole}.${didYouMean(key, unused) || others}`,
      };
    });
  });
  const others = issues
    .filter(({ code, path }) => code !== 'unrecognized_keys' && !misspelt.has(path.join()))
    .map((issue) => ({ path: issue.path, complaint: explain(issue, valueAt(value, issue.path), guide) }));
  return [...strays, ...others];
}

const MOST_SENTENCES = 4;

/** `whole` is what to call the value itself, such as "the response". */
export function shapeProblem(value: unknown, schema: z.ZodMiniType, whole: string): string | undefined {
  const sentences = misfitsOf(value, schema, whole)
    .slice(0, MOST_SENTENCES)
    .map(
      ({ path, complaint }) => `${path.length > 0 ? quote(path.join('.')) : capitalise(whole)} ${complaint}`,
    );
  return sentences.join(' ') || undefined;
}
