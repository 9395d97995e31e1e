import { canonical, type Fields, fieldsOf, isFields, itemsOf, toJson } from './json.ts';
import { MAX_DEPTH } from './refusal.ts';
import { clip, list, quote } from './wording.ts';

/** One walk through one call's arguments. */
interface Walk {
  root: unknown;
  /** Keywords met and not applied. They go in the report, and never count against a call. */
  skipped: Set<string>;
  /** References can loop or multiply, so a walk has a budget. */
  steps: number;
  depth: number;
}

type Fault = string | undefined;

const NOT_APPLIED =
  /^(format|not|if|contains|propertyNames|patternProperties|dependen\w+|unevaluated\w+|\$dynamicRef)$/;
const TYPE_WORDS = new Map([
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

function nameOf(path: string): string {
  return path ? quote(path.replace(/^\./, '')) : 'the input';
}

function firstOf<Item>(items: Item[], faultOf: (item: Item, index: number) => Fault): Fault {
  for (const [index, item] of items.entries()) {
    const fault = faultOf(item, index);
    if (fault) return fault;
  }
  return undefined;
}

function typeFault(value: unknown, schema: Fields): Fault {
  const { type } = schema;
  if (type === undefined || type === typeOf(value)) return undefined;
  const types = (Array.isArray(type) ? type : [type]).filter((each) => TYPE_WORDS.has(each));
  const isWhole = typeof value === 'bigint' || Number.isInteger(value);
  if (types.length === 0 || types.includes(typeOf(value)) || (isWhole && types.includes('integer'))) return undefined;
  return `is ${describeType(value)} where ${types.map((each) => TYPE_WORDS.get(each)).join(' or ')} belongs`;
}

function choiceFault(value: unknown, schema: Fields): Fault {
  const options = 'const' in schema ? [schema.const] : itemsOf(schema.enum);
  if (options.length === 0 || options.includes(value)) return undefined;
  const allowed = options.map(canonical);
  if (allowed.includes(canonical(value))) return undefined;
  return `is ${clip(toJson(value), 40)}, and must be one of ${list(allowed.map((option) => clip(option, 40)))}`;
}

function rangeFault(size: number, least: unknown, most: unknown, unit: string): Fault {
  if (typeof least === 'number' && size < least) return `is below the minimum of ${least}${unit}`;
  return typeof most === 'number' && size > most ? `is above the maximum of ${most}${unit}` : undefined;
}

function numberFault(value: number, schema: Fields): Fault {
  // The oldest drafts write an exclusive bound as a flag beside the bound.
  const above = schema.exclusiveMinimum === true ? schema.minimum : schema.exclusiveMinimum;
  const below = schema.exclusiveMaximum === true ? schema.maximum : schema.exclusiveMaximum;
  if (typeof above === 'number' && value <= above) return `must be more than ${above}`;
  if (typeof below === 'number' && value >= below) return `must be less than ${below}`;
  const times = value / Number(schema.multipleOf);
  if (Math.abs(times - Math.round(times)) > 1e-6) return `must be a multiple of ${schema.multipleOf}`;
  return rangeFault(value, schema.minimum, schema.maximum, '');
}

/** A regular expression cannot be interrupted, so only those that cannot backtrack for long are run. */
function patternFault(value: string, pattern: string, walk: Walk): Fault {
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
  walk.skipped.add('pattern');
  return undefined;
}

function ownFault(value: unknown, schema: Fields, walk: Walk): Fault {
  if (typeOf(value) === 'number') return numberFault(Number(value), schema);
  if (typeof value === 'string') {
    const length = schema.minLength || 'maxLength' in schema ? [...value].length : 0;
    const fault = rangeFault(length, schema.minLength, schema.maxLength, ' characters');
    return (
      fault ?? (typeof schema.pattern === 'string' ? patternFault(value, schema.pattern, walk) : undefined)
    );
  }
  if (Array.isArray(value)) {
    if (schema.uniqueItems && new Set(value.map(canonical)).size < value.length) return 'repeats an item';
    return rangeFault(value.length, schema.minItems, schema.maxItems, ' items');
  }
  if (!isFields(value)) return undefined;
  return rangeFault(Object.keys(value).length, schema.minProperties, schema.maxProperties, ' fields');
}

function childFault(value: unknown, schema: Fields, path: string, walk: Walk): Fault {
  if (Array.isArray(value)) {
    const leading = itemsOf(schema.prefixItems ?? schema.items);
    return firstOf(value, (item, index) =>
      faultIn(item, leading[index] ?? schema.items, `${path}[${index}]`, walk),
    );
  }
  if (!isFields(value)) return undefined;
  const missing = itemsOf(schema.required).find(
    (key) => typeof key === 'string' && !Object.hasOwn(value, key),
  );
  if (missing) return `${nameOf(`${path}.${missing}`)} is required, and missing`;
  const properties = fieldsOf(schema.properties);
  const others = schema.patternProperties ? true : schema.additionalProperties;
  return firstOf(Object.keys(value), (key) =>
    faultIn(value[key], Object.hasOwn(properties, key) ? properties[key] : others, `${path}.${key}`, walk),
  );
}

function resolve(reference: string, walk: Walk): unknown {
  const [start, ...steps] = reference.split('/');
  let target = start === '#' ? walk.root : undefined;
  for (const step of steps) target = Object(target)[step.replaceAll('~1', '/').replaceAll('~0', '~')];
  if (target === undefined) walk.skipped.add('$ref');
  return target;
}

function combinedFault(value: unknown, schema: Fields, path: string, walk: Walk): Fault {
  const against = (other: unknown): Fault => faultIn(value, other, path, walk);
  const all = typeof schema.$ref === 'string' ? [resolve(schema.$ref, walk)] : [];
  return (
    firstOf(all.concat(itemsOf(schema.allOf)), against) ??
    firstOf(['anyOf', 'oneOf'], (keyword) => {
      const faults = itemsOf(schema[keyword]).map(against);
      const fitting = faults.filter((fault) => !fault).length;
      if (fitting === 0 && faults.length > 0) return `${faults[0]}, and no other allowed form fits`;
      if (keyword === 'anyOf' || fitting < 2) return undefined;
      // A skipped keyword may be all that tells two forms apart.
      if (walk.skipped.size === 0) return `${nameOf(path)} fits more than one form, where only one may fit`;
      walk.skipped.add(keyword);
      return undefined;
    })
  );
}

function faultIn(value: unknown, schema: unknown, path: string, walk: Walk): Fault {
  if (schema === false) return `${nameOf(path)} is not allowed`;
  if (!isFields(schema) || (value === null && schema.nullable)) return undefined;
  walk.steps -= 1;
  if (walk.steps < 0 || walk.depth > MAX_DEPTH) {
    walk.skipped.add('$ref');
    return undefined;
  }
  for (const keyword in schema) if (NOT_APPLIED.test(keyword)) walk.skipped.add(keyword);
  const own = typeFault(value, schema) ?? choiceFault(value, schema) ?? ownFault(value, schema, walk);
  if (own) return `${nameOf(path)} ${own}`;
  walk.depth += 1;
  const fault = childFault(value, schema, path, walk) ?? combinedFault(value, schema, path, walk);
  walk.depth -= 1;
  return fault;
}

/** The first way in which `value`, whose text is `size` characters long, breaks a JSON Schema. */
export function schemaFault(value: unknown, size: number, schema: unknown, skipped: Set<string>): Fault {
  const walk: Walk = { root: schema, skipped: new Set(), steps: 500 + size * 10, depth: 0 };
  const fault = faultIn(value, schema, '', walk);
  for (const keyword of walk.skipped) skipped.add(keyword);
  return fault;
}
