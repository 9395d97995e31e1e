import { expect, it } from 'vitest';
import { createTrial } from '../../../src/core/index.ts';
import { readJson } from '../../../src/core/text/read-json.ts';
import { failing, good, sum } from './calls.ts';

const clean = JSON.stringify(good);
const withA = (a) => clean.replace('347', a);
const observe = (input) => createTrial().call(input);

it.each([
  ['plain', clean],
  [
    'a byte-order mark and CRLF',
    `\ufeff\r\n${JSON.stringify(good, null, 2).replaceAll('\n', '\r\n')}\r\n\r\n`,
  ],
  ['a code fence', `\`\`\`json\n${clean}\n\`\`\``],
  ['a bare fence with CRLF and space around it', `\n \`\`\`\r\n${clean}\r\n\`\`\`\r\n`],
  ['a fence on one line', `\`\`\`json ${clean}\`\`\``],
  ['a tilde fence', `~~~JSON\n${clean}\n~~~`],
  ['operands the other way round', sum('multiply', 28, 347)],
  ['keys in another order', '{"arguments":{"b":28,"a":347,"operation":"multiply"},"tool":"calculator"}'],
  ['another spelling of the number', withA('3.470e2')],
])('reads %s', (_name, input) => {
  const attempt = observe(input);
  expect(attempt.observation.value).toBe(9716);
  expect(new Set(Object.values(attempt.checks))).toEqual(new Set(['pass']));
});

const circular = { tool: 'calculator' };
circular.arguments = circular;

it.each([
  ['a number in quotes', withA('"347"'), /"a" must be a number, but the text "347" came/],
  ['empty text as a number', withA('""'), /"a" must be a number, but empty text/],
  ['no value at all', withA(''), /a value is missing/],
  ['null as a number', withA('null'), /"a" must be a number, but null/],
  ['a missing argument', clean.replace(',"b":28', ''), /"b" is missing/],
  ['a missing brace', clean.slice(0, -1), /ends early/],
  [
    'arguments encoded twice',
    { tool: 'calculator', arguments: JSON.stringify(good.arguments) },
    /arguments are text that holds JSON/,
  ],
  ['a call encoded twice', JSON.stringify(clean), /call is text that holds JSON/],
  ['a curly quote', clean.replace('"tool"', '“tool”'), /^Line 1, column 2: a curly quote/],
  ['a trailing comma', '{\r\n"tool": "calculator",\r\n}', /^Line 2, column 21: a trailing comma/],
  ['a thousands separator', withA('6,940'), /Write 6940/],
  ['a decimal comma', withA('3,5'), /decimals with a point/],
  ['a key twice', withA('347,"a":3'), /the key "a" is repeated/],
  ['a key twice, once escaped', withA('347,"\\u0061":3'), /the key "a" is repeated/],
  ['a misspelt field', clean.replace('operation', 'operaton'), /Did you mean "operation"/],
  ['a misspelt envelope', clean.replace('arguments', 'argument'), /Did you mean "arguments"/],
  ['a misspelt operation', clean.replace('multiply', 'Multipy'), /Did you mean "multiply"/],
  ['a stray field', withA('347,"c":1'), /"c" is not a field/],
  ['a field called __proto__', withA('347,"__proto__":{}'), /"__proto__" is not a field/],
  [
    'an unknown tool',
    { ...good, tool: 'Calculator' },
    /Did you mean "calculator"\? The tools are calculator, backup_calculator and delete_file/,
  ],
  [
    'markup as a name',
    { ...good, tool: '<img src=x onerror=alert(1)>' },
    /no tool called "<img src=x onerror=alert\(1\)>"/,
  ],
  ['prose', 'The calculator returned 9716.', /not a call, so nothing ran/],
  ['a bare number', '9716', /not a call, so nothing ran/],
  ['a list of calls', [good], /a list, not a call/],
  ['two calls', `${clean}\n${clean}`, /one call at a time/],
  ['nothing', ' \n', /empty/],
  [
    'an operand past 2^53',
    withA('9007199254740993'),
    /9007199254740993 cannot be held exactly.*9,007,199,254,740,991/,
  ],
  ['an exact operand past the limit', withA('1e20'), /over the limit of 9,007,199,254,740,991/],
  ['too many decimals', withA('0.10000000000000000001'), /15 significant digits/],
  ['a number that would become zero', withA('1e-400'), /cannot be held exactly/],
  ['a number that would become infinite', withA('1e400'), /cannot be held exactly/],
  ['NaN', sum('add', Number.NaN, 1), /NaN is not a number that JSON can hold/],
  ['a BigInt', sum('add', 1n, 1), /BigInt/],
  ['64 kB and a byte', clean.padEnd(64_001), /limit of 64 kB/],
  ['64 kB in wide characters', withA(`"${'語'.repeat(22_000)}"`), /limit of 64 kB/],
  ['33 levels', withA(`${'['.repeat(31)}${']'.repeat(31)}`), /limit of 32 levels/],
  ['60,000 open brackets', '['.repeat(60_000), /limit of 32 levels/],
  ['a cycle', circular, /limit of 32 levels/],
  ['undefined', undefined, /not a call/],
])('fails the schema for %s', (_name, input, why) => {
  const trial = createTrial();
  const attempt = trial.call(input);
  expect(attempt.observation).toEqual({ kind: 'invalid', message: expect.stringMatching(why) });
  expect(failing(attempt)).toEqual(['schema']);
  expect(trial.call(good).observation).toMatchObject({ value: 9716, revision: 1 });
});

it('accepts a call at the limits', () => {
  expect(observe(clean.padEnd(64_000)).observation.value).toBe(9716);
  expect(observe(withA(`${'['.repeat(30)}${']'.repeat(30)}`)).observation.message).toMatch(
    /must be a number, but a list/,
  );
});

it('leaves permission not run for unreadable text and unknown tools, and no others', () => {
  const permissions = ['{', { ...good, tool: 'abacus' }, withA('"347"')].map(
    (input) => observe(input).checks.permission,
  );
  expect(permissions).toEqual(['not-run', 'not-run', 'pass']);
});

it('says that a call cut off anywhere ends early, and never offers to complete it', () => {
  for (const whole of [clean, JSON.stringify(good, null, 2)]) {
    for (let length = 1; length < whole.length; length++) {
      const reading = readJson(whole.slice(0, length));
      expect([reading.message, reading.fixed], whole.slice(0, length)).toEqual([
        expect.stringContaining('ends early'),
        undefined,
      ]);
    }
  }
});

it.each([
  ['curly quotes throughout', clean.replace(/"(\w+)"/g, '“$1”')],
  ['one curly quote closing a straight one', clean.replace('"tool"', '"tool”')],
  ['single quotes', clean.replaceAll('"', "'")],
  ['bare names', clean.replace(/"(\w+)":/g, '$1: ')],
  ['trailing commas', clean.replace('}}', ',},}')],
  ['a comment', clean.replace('{', '{ // it’s a call\n')],
  ['no-break spaces', clean.replaceAll(':', ':\u00a0')],
  ['full-width punctuation', clean.replace(',', '，')],
  ['chatter around the call', `Sure! Here it is: ${clean} Hope that helps.`],
  ['several at once, in a fence', `\`\`\`json\n${clean.replace('"b":28', "'b':28,")}\n\`\`\``],
])('offers a fix for %s, and never applies it', (_name, text) => {
  expect(observe(text).observation.kind).toBe('invalid');
  expect(observe(readJson(text).fixed).observation.value).toBe(9716);
});

it('mends only the slip, and not what looks like one inside good text', () => {
  expect(readJson('{"a": "it’s “6,940”,}", "b": −1,250,}').fixed).toBe('{"a": "it’s “6,940”,}", "b": -1250}');
});

it.each([
  [sum('add', 0.1, 0.2), { value: 0.3 }],
  [sum('multiply', 1.1, 1.1), { value: 1.21 }],
  [sum('multiply', -5, 0), { value: 0 }],
  [sum('divide', 1, -8), { value: -0.125 }],
  [sum('divide', 2, 3), { value: 0.666666666666667, rounded: true }],
  [sum('add', 9007199254740990, 0.1), { value: 9007199254740990, rounded: true }],
  [sum('add', 9007199254740990, 1), { value: 9007199254740991 }],
])('calculates %j', (call, expected) => {
  const attempt = observe(call);
  expect(attempt.observation).toEqual({ kind: 'result', request: call.arguments, revision: 1, ...expected });
  expect(failing(attempt)).toEqual(['task']);
});

it.each([
  [sum('divide', 347, 0), /Division by zero/],
  [sum('divide', 0, 0), /Division by zero/],
  [sum('multiply', 94906267, 94906267), /limit of ±9,007,199,254,740,991/],
  [sum('multiply', 1e-200, 1e-200), /nearer to zero than the limit/],
])('has no answer for %j', (call, why) => {
  const { observation, checks } = observe(call);
  expect(observation).toEqual({ kind: 'error', message: expect.stringMatching(why) });
  expect(Object.values(checks)).toEqual(['pass', 'pass', 'not-run', 'not-run', 'not-run', 'not-run']);
});
