// Which of a schema's keywords the walk applies. Any other is named in the report, so that none is passed over unsaid.
import { isRecord } from '../../text/json.ts';
import { asText, type Fields } from '../json.ts';
import { once } from '../lists.ts';
import { isNumeric, TYPE_WORDS } from './value.ts';

type Fits = (value: unknown, schema: Fields) => boolean;

const isFlag: Fits = (value) => typeof value === 'boolean';
const isText: Fits = (value) => typeof value === 'string';
const isSchema: Fits = (value) => isRecord(value) || typeof value === 'boolean';
const isFullList: Fits = (value) => Array.isArray(value) && value.length > 0;
const always: Fits = () => true;

/** Each keyword, with the values for which it is applied. */
const APPLIED: [RegExp, Fits][] = [
  [/^(title|description|default|examples?|deprecated|readOnly|writeOnly|propertyOrdering)$/, always],
  [/^(\$(schema|id|comment|defs|anchor)|definitions|type|const)$/, always],
  [/^(enum|allOf|anyOf|oneOf|prefixItems)$/, isFullList],
  [/^(m(in|ax)(imum|Length|Items|Properties))$/, isNumeric],
  [/^exclusiveM(in|ax)imum$/, (value, schema) => isNumeric(value) || isFlag(value, schema)],
  [/^multipleOf$/, (value) => isNumeric(value) && value > 0],
  [/^(nullable|uniqueItems)$/, isFlag],
  [/^(pattern|\$ref)$/, isText],
  [/^required$/, Array.isArray],
  [/^properties$/, isRecord],
  [/^items$/, (value, schema) => isSchema(value, schema) || Array.isArray(value)],
  [/^additionalItems$/, (value, schema) => isSchema(value, schema) && Array.isArray(schema.items)],
  [/^additionalProperties$/, (value, schema) => isSchema(value, schema) && !schema.patternProperties],
];

export const keywordsNotApplied = once((schema: Fields): string[] => [
  // Python's libraries write a keyword that is not set as null.
  ...Object.keys(schema).filter((keyword) => {
    const value = schema[keyword];
    return value !== null && !APPLIED.some(([name, fits]) => name.test(keyword) && fits(value, schema));
  }),
  ...[schema.type ?? []]
    .flat()
    .map(asText)
    .filter((name) => !TYPE_WORDS.has(name.toLowerCase()))
    .map((name) => `type ${name}`),
]);
