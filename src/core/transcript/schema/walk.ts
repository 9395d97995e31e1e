// Holds arguments to a JSON Schema. Validator libraries compile schemas into code, or outweigh the whole widget.
import { isRecord } from '../../text/json.ts';
import { type Fields, fieldsOf, itemsOf } from '../json.ts';
import { MAX_DEPTH } from '../refusal.ts';
import { quote } from '../wording.ts';
import { keywordsNotApplied } from './keywords.ts';
import { type Mismatch, valueMismatch } from './value.ts';

/** One walk through one call's arguments. */
interface Walk {
  root: unknown;
  /** Keywords met and not applied. They go in the report, and never count against a call. */
  skipped: Set<string>;
  /** References can loop or multiply, so a walk has a budget. */
  steps: number;
  depth: number;
}

function nameOf(path: string): string {
  return path ? quote(path.replace(/^\./, '')) : 'the input';
}

function firstOf<Item>(items: Item[], mismatchOf: (item: Item, index: number) => Mismatch): Mismatch {
  for (const [index, item] of items.entries()) {
    const mismatch = mismatchOf(item, index);
    if (mismatch) return mismatch;
  }
  return undefined;
}

function childMismatch(value: unknown, schema: Fields, path: string, walk: Walk): Mismatch {
  if (Array.isArray(value)) {
    const leading = itemsOf(schema.prefixItems ?? schema.items);
    const rest = Array.isArray(schema.items) ? schema.additionalItems : schema.items;
    return firstOf(value, (item, index) =>
      mismatchIn(item, leading[index] ?? rest, `${path}[${index}]`, walk),
    );
  }
  if (!isRecord(value)) return undefined;
  const missing = itemsOf(schema.required).find(
    (key) => typeof key === 'string' && !Object.hasOwn(value, key),
  );
  if (missing) return `${nameOf(`${path}.${missing}`)} is required, and missing`;
  const properties = fieldsOf(schema.properties);
  const others = schema.patternProperties ? true : schema.additionalProperties;
  return firstOf(Object.keys(value), (key) =>
    mismatchIn(value[key], Object.hasOwn(properties, key) ? properties[key] : others, `${path}.${key}`, walk),
  );
}

function resolve(reference: string, walk: Walk): unknown {
  const [start, ...steps] = reference.split('/');
  let target = start === '#' ? walk.root : undefined;
  for (const step of steps) target = Object(target)[step.replaceAll('~1', '/').replaceAll('~0', '~')];
  if (target === undefined) walk.skipped.add('$ref');
  return target;
}

function combinedMismatch(value: unknown, schema: Fields, path: string, walk: Walk): Mismatch {
  const against = (other: unknown): Mismatch => mismatchIn(value, other, path, walk);
  const all = typeof schema.$ref === 'string' ? [resolve(schema.$ref, walk)] : [];
  return (
    firstOf(all.concat(itemsOf(schema.allOf)), against) ??
    firstOf(['anyOf', 'oneOf'], (keyword) => {
      let fault: Mismatch;
      let fitting = 0;
      for (const form of itemsOf(schema[keyword])) {
        const mismatch = against(form);
        fault ??= mismatch;
        if (!mismatch) fitting += 1;
        if (walk.steps < 0) walk.skipped.add(keyword);
        if (fitting === (keyword === 'anyOf' ? 1 : 2)) break;
      }
      if (fitting === 0 && fault) return `${fault}, and no other allowed form fits`;
      if (fitting < 2) return undefined;
      // A skipped keyword may be all that tells two forms apart.
      if (walk.skipped.size === 0) return `${nameOf(path)} fits more than one form, where only one may fit`;
      walk.skipped.add(keyword);
      return undefined;
    })
  );
}

function mismatchIn(value: unknown, schema: unknown, path: string, walk: Walk): Mismatch {
  if (schema === false) return `${nameOf(path)} is not allowed`;
  if (!isRecord(schema) || (value === null && schema.nullable)) return undefined;
  walk.steps -= 1;
  if (walk.steps < 0 || walk.depth > MAX_DEPTH) {
    walk.skipped.add('$ref');
    return undefined;
  }
  for (const keyword of keywordsNotApplied(schema)) walk.skipped.add(keyword);
  const own = valueMismatch(value, schema, walk.skipped);
  if (own) return `${nameOf(path)} ${own}`;
  walk.depth += 1;
  const mismatch = childMismatch(value, schema, path, walk) ?? combinedMismatch(value, schema, path, walk);
  walk.depth -= 1;
  return mismatch;
}

/** The first way in which `value`, whose text is `size` characters long, breaks a JSON Schema. */
export function schemaMismatch(
  value: unknown,
  size: number,
  schema: unknown,
  skipped: Set<string>,
): Mismatch {
  const walk: Walk = { root: schema, skipped: new Set(), steps: 500 + size * 10, depth: 0 };
  const mismatch = mismatchIn(value, schema, '', walk);
  for (const keyword of walk.skipped) skipped.add(keyword);
  return mismatch;
}
