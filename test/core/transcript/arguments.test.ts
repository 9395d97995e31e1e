import { expect, test } from 'vitest';
import { read } from './runs.ts';

function check(text, parameters = undefined) {
  const report = read({
    tools: [{ type: 'function', name: 'f', parameters }],
    input: [
      { type: 'function_call', call_id: 'a', name: 'f', arguments: text },
      { type: 'function_call_output', call_id: 'a', output: 'ok' },
    ],
  });
  return { fault: report.findings.find(({ kind }) => kind === 'invalid-arguments')?.message, report };
}

const withField = (schema, value) =>
  check(JSON.stringify({ x: value }), { properties: { x: schema }, $defs: { id: { type: 'integer' } } });

test.each([
  ['{"a": 34', /not JSON.*ends early/],
  ["{'a': 1}", /not JSON.*single quote/],
  ['{"a": 1}{"a": 2}', /not JSON.*column 9/],
  ['', /not JSON.*empty/],
  ['[1]', /a list, where a JSON object belongs/],
  [`"${'['.repeat(300)}"`, /text, where a JSON object belongs/],
])('arguments %j are named as faulty', (text, message) => expect(check(text).fault).toMatch(message));

test.each([
  [{ type: 'number' }, 347, '347', '“x” is the text "347", where a number belongs'],
  [{ type: 'integer' }, 2, 2.5, 'a whole number'],
  [{ type: ['string', 'null'] }, null, 1, 'text or null'],
  [{ type: 'string', nullable: true }, null, 1, 'text belongs'],
  [{ enum: ['add', { a: 1 }] }, { a: 1 }, 'plus', 'one of ["add"'],
  [{ const: null }, null, 0, '"const": null'],
  [{ minimum: 1, maximum: 3 }, 3, 4, '"maximum": 3'],
  [{ exclusiveMinimum: 0 }, 1, 0, '"exclusiveMinimum": 0'],
  [{ multipleOf: 0.01 }, 19.99, 0.005, '"multipleOf": 0.01'],
  [{ multipleOf: 0.01 }, 987654321.07, 987654321.075, '"multipleOf": 0.01'],
  [{ maximum: Number.MAX_SAFE_INTEGER }, Number.MAX_SAFE_INTEGER, 2e19, '"maximum": 9007199254740991'],
  [{ type: 'STRING' }, 'a', 5, 'text belongs'],
  [{ items: [{ type: 'number' }], additionalItems: false }, [1], [1, 2], '“x.1” is not allowed'],
  [{ maxLength: 1 }, '😀', 'ab', '"maxLength": 1'],
  [{ pattern: '^[A-Z]{3}-\\d+$' }, 'ABC-1', 'abc', 'pattern'],
  [{ minItems: 1 }, [1], [], '"minItems": 1'],
  [{ uniqueItems: true }, [1, 2], [1, 1], 'uniqueItems'],
  [{ items: { required: ['id'] } }, [{ id: 1 }], [{ id: 1 }, {}], '“x.1.id” is required'],
  [{ prefixItems: [{ type: 'string' }], items: false }, ['a'], ['a', 1], '“x.1” is not allowed'],
  [{ required: ['constructor'] }, { constructor: 1 }, {}, 'is required'],
  [
    { properties: { a: {} }, additionalProperties: false },
    { a: 1 },
    { toString: 1 },
    '“x.toString” is not allowed',
  ],
  [{ $ref: '#/$defs/id' }, 1, 'a', 'a whole number'],
  [{ anyOf: [{ type: 'string' }, { type: 'null' }] }, null, 1, 'no other allowed form'],
  [{ oneOf: [{ type: 'number' }, { type: 'integer' }] }, 1.5, 1, 'more than one form'],
  [{ minimum: 1, exclusiveMinimum: true }, 2, 1, 'exclusiveMinimum'],
  [{ not: { const: 1 } }, 2, 1, '"not"'],
  [{ patternProperties: { '^a': { type: 'number' } } }, { ab: 1 }, { ab: '' }, '“x.ab”'],
  [{ allOf: [{ minimum: 1 }, { maximum: 2 }] }, 2, 0, '"minimum": 1'],
])('%j takes %j and not %j', (schema, good, bad, message) => {
  expect(withField(schema, good).fault).toBeUndefined();
  expect(withField(schema, bad).fault).toContain(message);
});

test.each([
  [{ format: 'email' }, 'format'],
  [{ enum: [] }, 'enum'],
  [{ $recursiveRef: '#' }, '$recursiveRef'],
  [{ maxLength: '3' }, 'maxLength'],
  [{ maxLenght: 3 }, 'maxLenght'],
  [{ type: ['number', 'date'] }, 'type date'],
  [{ pattern: '^(a+)+$' }, 'pattern'],
  [{ pattern: '(?P<python>a)' }, 'pattern'],
  [{ $ref: 'other.json#/a' }, '$ref'],
  [{ anyOf: [{ $ref: '#/properties/x' }, { $ref: '#/properties/x' }] }, '$ref'],
])('what cannot be applied is reported as not checked: %j', (schema, keyword) => {
  const { fault, report } = withField(schema, `${'a'.repeat(50)}!`);
  expect(fault).toBeUndefined();
  expect(report.notChecked.at(-1)).toContain(keyword);
});

test('each format’s way of declaring a tool is read', () => {
  const schema = { required: ['a'] };
  const messages = [{ type: 'function_call', name: 'f', arguments: '{}' }];
  for (const body of [
    { tools: [{ type: 'function', function: { name: 'f', parameters: schema } }], messages },
    { functions: [{ name: 'f', parameters: schema }], messages },
    { tools: [{ name: 'f', input_schema: schema }], run: { messages } },
    [{ jsonrpc: '2.0', id: 1, result: { tools: [{ name: 'f', inputSchema: schema }] } }, ...messages],
  ]) {
    expect(read(body).findings[0].message).toContain('“a” is required');
  }
});
