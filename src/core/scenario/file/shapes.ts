// What the format's own descriptions and examples add to a mistake of shape.
import type * as z from 'zod/mini';
import { isRecord } from '../../text/json.ts';
import { misfitsOf } from '../../text/shape.ts';
import { didYouMean } from '../../text/spelling.ts';
import { fileSchema, wording } from './format.ts';
import type { Mistake, Path } from './mistake.ts';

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

function fixFor(issue: Issue, schema: Schema, value: unknown): string {
  if (issue.code === 'invalid_key')
    return ' A name has up to 40 letters, digits, "_" and "-", and begins with a letter. Rename it.';
  const { description, examples = [] } = wording.get(schema) ?? {};
  const like = examples.length > 0 ? `, like this: ${JSON.stringify(examples[0])}` : '.';
  if (value === undefined) return ` Add ${description}${like}`;
  const fits = (other: unknown): boolean => (schema as z.ZodMiniType).safeParse(other).success;
  if (typeof value === 'number' && fits(String(value))) return ' Put it in double quotes.';
  if (typeof value === 'object' && fits([value])) return ' Put it in square brackets.';
  if (typeof value !== 'string') return ` Rewrite it${like}`;
  if (value.trim() && fits(Number(value))) return ' Remove the quotes.';
  const [, ...ours] = OTHER_NAMES.find(([name]) => name.test(value)) ?? [];
  if (ours.some(fits)) return ` Write ${JSON.stringify(ours.find(fits))}.`;
  // A fault's kinds are spread over several schemas, and its description lists them all.
  const fitsHere = (word: string): boolean =>
    issue.code !== 'invalid_type' && (issue.path.at(-1) === 'kind' || fits(word));
  return didYouMean(value, description?.match(/[\w-]+/g)?.filter(fitsHere) ?? []) || ` Rewrite it${like}`;
}

export function shapeMistakes(file: unknown): Mistake[] {
  return misfitsOf(file, fileSchema, 'this object', {
    fields(path) {
      const { schema, value } = follow(file, path as Path);
      const def = defOf(branchFor(schema, value));
      return Object.keys(def.type === 'object' ? def.shape : {});
    },
    advise(issue, value) {
      const { schema } = follow(file, issue.path as Path);
      const wanted = issue.code === 'invalid_key' ? undefined : wording.get(schema)?.description;
      return { wanted, fix: fixFor(issue, schema, value) };
    },
  }).map(({ path, complaint }) => ({ path: path as Path, message: `It ${complaint}` }));
}
