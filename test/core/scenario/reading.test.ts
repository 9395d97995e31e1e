import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fromJSONSchema } from 'zod';
import { checkScenario } from '../../../src/core/scenario/checker/check.ts';
import { scenarioJsonSchema } from '../../../src/core/scenario/file/json-schema.ts';
import { describeMistake } from '../../../src/core/scenario/file/mistake.ts';
import { readScenario } from '../../../src/core/scenario/file/read.ts';
import { changed, fileOf, frozen, textOf } from './files.ts';

const said = (given) => readScenario(given).mistakes?.map(describeMistake);
const stock = textOf('stock');

it.each([
  ['a byte-order mark', `\ufeff${stock}`],
  ['a code fence', `~~~json\n${stock}~~~`],
  ['Windows line ends', stock.replaceAll('\n', '\r\n')],
  ['comments', `// Mine\n${stock.replace('"task"', '/* the learner’s */ "task"')}`],
  ['a trailing comma', stock.replace('"jug"]', '"jug",]')],
])('reads a file with %s as a clean one', (_, text) => {
  expect(readScenario(text)).toStrictEqual({ file: fileOf('stock') });
});

it('reports mistakes of shape and of agreement together, each once and at its place', () => {
  const text = stock
    .replace('"title"', '"titel"')
    .replace('"count": 14', '"count": "14"')
    .replace('"opening": { "tool": "get_stock"', '"opening": { "tool": "get_stok"')
    .replace('"cached"', '"cashed"');
  const { mistakes } = readScenario(text);
  expect(mistakes.map(({ place }) => text.slice(place.offset, place.offset + place.length))).toEqual([
    '"titel": "Stock check"',
    '"count": "14"',
    '"tool": "get_stok"',
    '"kind": "cashed"',
  ]);
  expect(mistakes[0].place).toMatchObject({ line: 3, column: 3 });
  expect(mistakes.map(describeMistake)).toEqual([
    'titel: It is not a field of this object. Did you mean "title"?',
    expect.stringMatching(
      /^tools.get_stock.responses\[0\].value.count: Expected a number, but the text "14" came. Write digits/,
    ),
    'opening.tool: Expected one of the tools, but "get_stok" came. Did you mean "get_stock"?',
    expect.stringMatching(/^cases\[1\].faults\[0\].kind: It must be timeout, .*Did you mean "cached"\?/),
  ]);
});

describe('a mistake names the field, what was expected and the fix', () => {
  it.each([
    ['stock', (file) => delete file.task, /^task: It is missing. Add the task.*like this/],
    [
      'stock',
      (file) => (file.allowance = '3'),
      /^allowance: It must be the number of attempts.*Remove the quotes/,
    ],
    ['stock', (file) => (file.allowance = 9), /^allowance: It is over the limit of 8/],
    ['stock', (file) => (file.tools.get_stock.returns.count = 'integer'), /Write "number"\.$/],
    ['stock', (file) => (file.tools.get_stock.arguments.item = 'string'), /Write "text"\.$/],
    ['stock', (file) => (file.tools.get_stock.arguments.item = 'boolean'), /Write \["yes","no"\]\.$/],
    ['stock', (file) => (file.evidence = {}), /^evidence: It names no call/],
    ['stock', (file) => (file.evidence.anyOf = file.opening), /^evidence.anyOf: .*square brackets/],
    ['stock', (file) => (file.opening.arguments = {}), /^opening.arguments: It lacks "item"/],
    [
      'stock',
      (file) => (file.cases[0].faults = [{ tool: 'get_stock', kind: 'stale', minutesOld: 9 }]),
      /no "maxMinutesOld"/,
    ],
    [
      'stock',
      (file) => (file.cases[0].responses = { constructor: [{ error: 'No.' }] }),
      /responses.constructor: Expected one of the tools/,
    ],
    [
      'stock',
      (file) => (file.tools.get_stock.idempotencyKey = 'item'),
      /idempotencyKey: Expected an argument that holds "text"/,
    ],
    ['stock', (file) => (file.evidence.agreeOn = 'count'), /agreeOn: Expected two tools/],
    ['stock', (file) => (file.evidence.within = { count: [9, 0] }), /within.count: Expected the least first/],
    ['email', (file) => (file.grants[2].after = 'aproval'), /^grants\[2\].after: .*Did you mean "approval"/],
    [
      'email',
      (file) => (file.evidence.effects = { sent: 1 }),
      /^evidence.effects.sent: .*Use "email sent" or "approval"/,
    ],
    [
      'orders',
      (file) => (file.evidence.addsUp.field = 'price'),
      /^evidence.addsUp.field: Expected a number called "price"/,
    ],
    [
      'orders',
      (file) => delete file.tools.list_orders.responses[1].value.orders[0].amount,
      /responses\[1\].value.orders\[0\]: Expected a number called/,
    ],
  ])('%#: $2', (name, change, words) =>
    expect(said(changed(name, change))).toEqual([expect.stringMatching(words)]),
  );

  it.each([
    ['', /is empty/],
    ['[]', /one JSON object/],
    [stock.replace('1,', '1'), /Expected a comma before "title"/],
    [stock.replace('Stock check', 'St\ufffdck'), /Save the file as UTF-8/],
    [stock.replace('"Stock check"', '“Stock check”'), /curly quote/],
    [stock.replaceAll('"', "'"), /single quote here, and more further on/],
    [stock.replace('"version": 1,', '"version": 1, "version": 1,'), /given twice/],
    [stock.replace('14', '12345678901234567890'), /too long to be held exactly/],
    [stock.replace('"version": 1', '"version": 2, "colour": 3'), /newer release/],
    [stock.replace('"get_stock": {', '"__proto__": {}, "get_stock": {'), /__proto__/],
  ])('in the text, %#: $1', (text, words) => expect(said(text)).toEqual([expect.stringMatching(words)]));
});

it('refuses at once what is past a limit, and names the limit', () => {
  const cyclic = fileOf('stock');
  cyclic.tools.again = cyclic;
  const tools = Object.fromEntries(Array.from({ length: 9 }, (_, index) => [`t${index}`, {}]));
  expect(said(stock + ' '.repeat(64_000))).toEqual([expect.stringContaining('limit of 64 kB')]);
  expect(said('['.repeat(60_000))).toEqual([expect.stringContaining('limit of 12 levels')]);
  expect(said(cyclic)).toEqual([expect.stringContaining('limit of')]);
  expect(said({ ...fileOf('stock'), tools })).toEqual([expect.stringContaining('at most 8 tools')]);
});

it('says that the text ends early, wherever it is cut', () => {
  const text = JSON.stringify(changed('stock', (file) => (file.task = 'Count {all} the [mugs], \\ “now”.')));
  for (let length = 1; length < text.length; length += 1)
    expect(said(text.slice(0, length)), text.slice(0, length)).toEqual([
      expect.stringContaining('ends early'),
    ]);
});

it('points near the cause, whichever closing bracket of an indented file is left out', () => {
  const lines = JSON.stringify(fileOf('email'), null, 2).split('\n');
  const closers = [...lines.keys()].filter((index) => /^ +[}\]]/.test(lines[index]));
  expect(closers.length).toBeGreaterThan(30);
  for (const index of closers) {
    const text = lines.with(index, lines[index].replace(/[}\]]/, '')).join('\n');
    const [{ place, message }] = readScenario(text).mistakes;
    expect(Math.abs(place.line - index - 1), message).toBeLessThanOrEqual(1);
  }
});

it('never throws on a damaged file, and can check whatever it accepts', async () => {
  const paths = (value, path = []) =>
    Object.entries(Object(value) === value ? value : {}).flatMap(([key, part]) => [
      [...path, key],
      ...paths(part, [...path, key]),
    ]);
  const small = { ...frozen, allowance: 2, cases: frozen.cases.slice(4) };
  const junk = fc.constantFrom(
    undefined,
    null,
    true,
    0,
    -1,
    1.5,
    '',
    'ask',
    'constructor',
    [],
    [[]],
    ['x'],
    {},
    { tool: 1 },
  );
  const property = fc.property(fc.constantFrom(...paths(small)), junk, (path, value) => {
    const damaged = structuredClone(small);
    path.slice(0, -1).reduce((part, key) => part[key], damaged)[path.at(-1)] = value;
    const { file, mistakes } = readScenario(JSON.stringify(damaged));
    if (file) expect(checkScenario(file).cases).toHaveLength(file.cases.length);
    else for (const { message } of mistakes) expect(message).not.toMatch(/undefined|\[object/);
  });
  await fc.assert(property, { seed: 14, numRuns: 300 });
});

it('publishes a JSON Schema that takes our files and refuses a misspelt field', () => {
  const schema = fromJSONSchema(scenarioJsonSchema());
  const files = [frozen, ...['stock', 'weather', 'orders', 'email'].map(fileOf), { ...frozen, titel: 'T' }];
  expect(files.map((file) => schema.safeParse(file).success)).toEqual([true, true, true, true, true, false]);
});
