// Mistakes of shape: a field that is missing, unknown, or holds the wrong kind of thing.
import type * as z from 'zod/mini';
import { isRecord } from '../../text/json.ts';
import { describeValue } from '../../text/shape.ts';
import { formatNumber } from '../../text/words.ts';
import { fileSchema, wording } from './format.ts';
import { inQuotes, type Mistake, meantBy, type Path } from './mistake.ts';

type Issue = z.core.$ZodIssue;
type Schema = z.core.$ZodType;

/** What other schemas and languages call a type, and how this format writes it. An argument has no "boolean". */
const OTHER_NAMES: [RegExp, ...unknown[]][] = [
  [/^str(ing)?$/i, 'text'],
  [/^(int(eger)?|float|double|decimal)$/i, 'number'],
  [/^array$/i, 'list'],
  [/^bool(ean)?$/i, 'boolean', ['yes', 'no']],
];

const defOf = (schema: Schema): z.core.$ZodTypes['_zod']['def'] => (schema as z.core.$ZodTypes)._zod.def;

/** The schema, or the branch of it that a value with parts was meant to be. */
function branchFor(schema: Schema, value: unknown): Schema {
  const def = defOf(schema);
  if (def.type !== 'union') return schema;
  const kind = Array.isArray(value) ? 'array' : 'object';
  const alike = def.options.filter((option) => defOf(option).type === kind);
  const isKind = (option: Schema): unknown =>
    isRecord(value) && typeof value.kind === 'string' && option._zod.propValues?.kind?.has(value.kind);
  return alike.find(isKind) ?? alike[0] ?? schema;
}

/** What the format asks for at a path, and what the file has there. */
function follow(root: unknown, path: Path): { schema: Schema; value: unknown } {
  let schema: Schema = fileSchema;
  let value = root;
  for (const step of path) {
    const def = defOf(branchFor(schema, value));
    if (def.type === 'object') schema = def.shape[step] ?? schema;
    else if (def.type === 'array') schema = def.element;
    else if (def.type === 'record') schema = def.valueType;
    const inner = defOf(schema);
    if (inner.type === 'optional') schema = inner.innerType;
    value = (value as Record<string, unknown> | undefined)?.[step];
  }
  return { schema, value };
}

/** A union's complaint is that of the one branch that the value began to fit, if there is one. */
function narrowed(issue: Issue): Issue[] {
  const fits = ({ path, code }: Issue): boolean => path.length > 0 || code === 'unrecognized_keys';
  const branch = issue.code === 'invalid_union' && issue.errors.find((issues) => issues.every(fits));
  return branch
    ? branch.flatMap((each) => narrowed({ ...each, path: [...issue.path, ...each.path] }))
    : [issue];
}

function overOrUnder(value: unknown, limit: number, isOver: boolean): string {
  const bound = `${isOver ? 'at most' : 'at least'} ${formatNumber(limit)}`;
  if (typeof value === 'string') return `Expected ${bound} characters, but ${value.length} came. Shorten it.`;
  if (!Array.isArray(value)) return `Expected ${bound}, but ${value} came. ${isOver ? 'Lower' : 'Raise'} it.`;
  return `Expected ${bound} in this list, but ${value.length} came. ${isOver ? 'Remove' : 'Add'} ${Math.abs(value.length - limit)}.`;
}

function explain(issue: Issue, schema: Schema, value: unknown): string {
  if (issue.code === 'invalid_key')
    return 'Expected a name of up to 40 letters, digits, "_" and "-" that begins with a letter. Rename it.';
  if (issue.code === 'too_big') return overOrUnder(value, Number(issue.maximum), true);
  if (issue.code === 'too_small' && value !== '') return overOrUnder(value, Number(issue.minimum), false);

  const { description, examples = [] } = wording.get(schema) ?? {};
  const like = examples.length > 0 ? `, like this: ${JSON.stringify(examples[0])}` : '.';
  if (value === undefined) return `It is missing. Add ${description}${like}`;
  const fits = (other: unknown): boolean => (schema as z.ZodMiniType).safeParse(other).success;
  const fix = (): string => {
    if (typeof value === 'string' && value.trim() && fits(Number(value))) return 'Remove the quotes.';
    if (typeof value === 'number' && fits(String(value))) return 'Put it in double quotes.';
    if (typeof value === 'object' && fits([value])) return 'Put it in square brackets.';
    const [, ...ours] = OTHER_NAMES.find(([name]) => typeof value === 'string' && name.test(value)) ?? [];
    if (ours.some(fits)) return `Write ${JSON.stringify(ours.find(fits))}.`;
    const meant =
      typeof value === 'string' && meantBy(value, description?.match(/[\w-]+/g)?.filter(fitsHere) ?? []);
    return meant ? `Did you mean "${meant}"?` : `Rewrite it${like}`;
  };
  // A fault's kinds are spread over several schemas, and its description lists them all.
  const fitsHere = (word: string): boolean =>
    issue.code !== 'invalid_type' && (issue.path.at(-1) === 'kind' || fits(word));
  return `Expected ${description}, but ${describeValue(value)} came. ${fix()}`;
}

export function shapeMistakes(file: unknown): Mistake[] {
  const issues = fileSchema.safeParse(file).error?.issues.flatMap(narrowed) ?? [];
  const misspelt = new Set<string>();
  const strays = issues.flatMap((issue) => {
    if (issue.code !== 'unrecognized_keys') return [];
    const path = issue.path as Path;
    const { schema, value } = follow(file, path);
    const def = defOf(branchFor(schema, value));
    const unused = Object.keys(def.type === 'object' ? def.shape : {}).filter(
      (name) => !Object.hasOwn(Object(value), name),
    );
    return issue.keys.map((key) => {
      const meant = meantBy(key, unused);
      if (meant) misspelt.add([...path, meant].join());
      const others = unused.length > 0 ? `, or use ${inQuotes(unused)}` : '';
      const fix = meant ? `Did you mean "${meant}"?` : `Remove it${others}.`;
      return { path: [...path, key], message: `There is no such field here. ${fix}` };
    });
  });
  const others = issues
    // A misspelt field is one mistake, not a stray field and a missing one.
    .filter(({ code, path }) => code !== 'unrecognized_keys' && !misspelt.has(path.join()))
    .map((issue) => {
      const { schema, value } = follow(file, issue.path as Path);
      return { path: issue.path as Path, message: explain(issue, schema, value) };
    });
  return [...strays, ...others];
}
