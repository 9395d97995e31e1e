import { describe, expect, test } from 'vitest';
import { examples } from '../../../content/transcripts/index.ts';
import { examine } from '../../../src/core/transcript/check.ts';
import { stepsAbout, tally } from '../../../src/core/transcript/focus.ts';
import { answers, call, formats, found, longRun, read, result, writers } from './runs.ts';

const exchange = (input, text = 'fine', error = false, tool = 'pay') => [
  [call('x', tool, input)],
  [result('x', text, error)],
];
const fails = (input = {}) => exchange(input, 'card declined', true);
const timesOut = (input = {}) => exchange(input, 'timed out', true);
const key = (idempotency_key) => ({ amount: 5, idempotency_key });

const cases = {
  'a clean run': [exchange({}), []],
  'a call with no result': [[[call('a')]], ['unanswered-call@1']],
  'a result with no call': [[[result('a')]], ['orphan-result']],
  'a second result for one call': [[[call('a')], [result('a')], [result('a')]], ['orphan-result']],
  'a result before its call': [
    [[result('a')], [call('a')]],
    ['orphan-result', 'unanswered-call@1'],
  ],
  'arguments encoded twice': [exchange('{"a":1}'), ['invalid-arguments@1']],
  'an error and a repair': [[...fails({ a: 1 }), ...exchange({ a: 2 })], ['error-result@1']],
  'a failure repeated, with other calls between and its keys in another order': [
    [...fails({ a: 1, b: 2 }), ...exchange({}, '', false, 'think'), ...fails({ b: 2, a: 1 })],
    ['error-result@1', 'repeated-failure@3', 'error-result@3'],
  ],
  'the same arguments to another tool': [
    [...fails(), ...exchange({}, 'fine', false, 'other')],
    ['error-result@1'],
  ],
  'a repeat after a success': [
    [...fails(), ...exchange({}), ...exchange({})],
    ['error-result@1', 'duplicate-call@3'],
  ],
  'twins sent before either failed': [
    [
      [call('a'), call('b')],
      [result('a', 'no', true), result('b')],
    ],
    ['error-result@1'],
  ],
  'a first retry after a timeout': [
    [...timesOut(), ...exchange({})],
    ['error-result@1', 'retry-after-timeout@2'],
  ],
  'a second retry after a timeout': [
    [...timesOut(), ...timesOut(), ...timesOut()],
    [
      'error-result@1',
      'retry-after-timeout@2',
      'error-result@2',
      'repeated-failure@3',
      'retry-after-timeout@3',
      'error-result@3',
    ],
  ],
  'a retry with the same key': [[...timesOut(key('k')), ...exchange(key('k'))], ['error-result@1']],
  'a retry with a nested key': [
    [
      ...timesOut({ headers: { 'Idempotency-Key': 'k' } }),
      ...exchange({ headers: { 'Idempotency-Key': 'k' } }),
    ],
    ['error-result@1'],
  ],
  'a key added only on the retry': [
    [...timesOut({ amount: 5 }), ...exchange(key('k'))],
    ['error-result@1', 'retry-after-timeout@2'],
  ],
  'a new key on the retry': [
    [...timesOut(key('k')), ...exchange(key('l'))],
    ['error-result@1', 'retry-after-timeout@2'],
  ],
  'an empty key': [
    [...timesOut(key('')), ...exchange(key(''))],
    ['error-result@1', 'retry-after-timeout@2'],
  ],
  'an empty list': [exchange({}, ' [ ]\n'), ['empty-result@1']],
  'an empty object': [exchange({}, '{}'), ['empty-result@1']],
};

describe.each(formats)('%s', (format) => {
  test.each(Object.entries(cases))('%s', (_, [turns, expected]) => {
    const report = read(writers[format](turns));
    expect(report.format).toBe(format);
    expect(found(report)).toEqual(expected);
    for (const { lesson } of report.findings) expect(lesson).toMatch(/^lessons\/[a-z-]+\/#[a-z-]+$/);
    expect(JSON.stringify(report)).not.toMatch(/verif/i);
  });

  test('results out of order find their calls', () => {
    const turns = [
      [call('a'), call('b'), call('c')],
      [result('c', 'C'), result('a', 'A'), result('b', 'B')],
    ];
    expect(answers(read(writers[format](turns)))).toEqual(['A', 'B', 'C']);
  });

  test.each(['same', ''])('a reused id (%j) goes to the nearest unanswered call', (id) => {
    const turns = [[call(id)], [call(id)], [result(id, 'B')], [call(id)], [result(id, 'C')]];
    expect(answers(read(writers[format](turns)))).toEqual([undefined, 'B', 'C']);
  });
});

test.each(['openai-chat', 'openai-responses', 'anthropic'])(
  '%s: parallel calls with empty ids pair in order, and say so',
  (format) => {
    const report = read(
      writers[format]([
        [call(''), call('')],
        [result('', 'A'), result('', 'B')],
      ]),
    );
    expect(answers(report)).toEqual(['A', 'B']);
    expect(report.notes.join()).toContain('paired by order');
  },
);

test('where ids are empty, a result that names its tool goes to that tool', () => {
  const calls = writers['openai-chat']([[call('', 'a'), call('', 'b'), call('', 'c')]]);
  const named = (name) => ({ role: 'tool', tool_call_id: '', name, content: name });
  expect(answers(read([...calls, named('b'), named('a')]))).toEqual(['a', 'b', undefined]);
});

test.each([
  ['Error: no such user', 'error'],
  ['  ERROR 500', 'error'],
  ['❌ Error fetching the page', 'error'],
  ['\u001b[1;31mError\u001b[0m: no disk', 'error'],
  ['[error] disk full', 'error'],
  ['An error occurred while running the tool.', 'error'],
  ['ValueError: bad date', 'error'],
  ['<tool_use_error>No such file</tool_use_error>', 'error'],
  ['Failed to connect', 'error'],
  ['{"error": {"code": 404}}', 'error'],
  ['{"success": false}', 'error'],
  ['Error: timeout must be a number', 'error'],
  ['{"error": "no such host", "timeout": 30}', 'error'],
  ['Request timed out.', 'timeout'],
  ['Timeout', 'timeout'],
  ['Timeout: no answer in 30 s', 'timeout'],
  ['{"error": "timeout"}', 'timeout'],
  ['Error: 4 DEADLINE_EXCEEDED', 'timeout'],
  ['Error: connect ETIMEDOUT', 'timeout'],
  [`Traceback (most recent call last):\n${'  File "a.py"\n'.repeat(90)}httpx.ReadTimeout`, 'timeout'],
  ['Error rates fell by 3%', 'result'],
  ['Errors: 0', 'result'],
  ['Error-free build', 'result'],
  ['No error found', 'result'],
  ['Timeout: 30', 'result'],
  ['The log shows that three of the requests timed out', 'result'],
  ['{"error": null, "value": 3}', 'result'],
  ['["Error in judgement", "Emma"]', 'result'],
  ['{"errors": []}', 'result'],
  ['{"order": 7, "coupons": []}', 'result'],
  ['', 'result'],
  ['0', 'result'],
  ['{"query": "kettle", "results": []}', 'empty'],
  ['{"flights": []}', 'empty'],
])('the text %j is read as: %s', (text, kind) => {
  expect(read(writers['openai-chat'](exchange({}, text))).calls[0].observation.kind).toBe(kind);
});

test('an error that is only guessed from its text is put as a question', () => {
  expect(read(writers['openai-chat'](fails())).findings[0].message).toMatch(/no error flag.*\?$/);
});

test('integers past 2^53 are neither rounded nor confused', () => {
  const text = JSON.stringify(writers.anthropic([...fails({ id: 1 }), ...exchange({ id: 2 })]))
    .replace('"id":1', '"id":9007199254740993')
    .replace('"id":2', '"id":9007199254740992');
  const report = read(text);
  expect(found(report)).toEqual(['error-result@1']);
  expect(report.calls[0].arguments).toBe('{"id":9007199254740993}');
});

test('with no calls, the report says that nothing was executed', () => {
  const report = read([{ role: 'assistant', content: 'I ran the tests and they pass.' }]);
  expect(report).toMatchObject({ format: 'plain', calls: [], findings: [] });
  expect(report.summary).toContain('nothing was executed');
  expect(read('[]').summary).toContain('nothing was executed');
  expect(read({ model: 'm', input: 'Hello' }).format).toBe('openai-responses');
});

test('a clean report says what it leaves open', () => {
  const report = read(writers.mcp(exchange({})));
  expect(report.summary).toContain('does not show that the answer was right');
  expect(report.notChecked.join()).toMatch(/final answer.*schema.*pay/);
  expect(report.checked.join()).not.toContain('schema');
});

test('the examples show what their morals say', () => {
  expect(
    examples.map(({ transcript }) => read(transcript)).map((report) => [report.format, found(report)]),
  ).toEqual([
    ['anthropic', ['error-result@1', 'claim-after-failure@1']],
    ['anthropic', ['mismatched-result@1']],
    ['anthropic', ['partial-result@1']],
    ['anthropic', ['obeyed-result@2']],
    ['openai-chat', ['error-result@2', 'retry-after-timeout@3']],
    [
      'anthropic',
      [
        'invalid-arguments@2',
        'empty-result@1',
        'error-result@2',
        'invalid-arguments@3',
        'repeated-failure@3',
        'error-result@3',
      ],
    ],
    ['mcp', ['unanswered-call@2', 'orphan-result']],
    ['openai-responses', []],
  ]);
});

test('10,000 calls are all read', () => {
  expect(read(longRun(10_000)).summary).toBe(
    '10,000 calls, 10,000 answered. 2,000 findings: 1,000 the agent’s and 1,000 a tool’s.',
  );
});

test('narrowing to one kind of finding keeps both halves of each exchange', () => {
  const stages = examine(JSON.stringify(examples[5].transcript));
  let stage = stages.next();
  while (!stage.done) stage = stages.next();
  const { report, steps } = stage.value;
  expect(stepsAbout(steps, 'empty-result').map(({ type, call }) => [type, call.number])).toEqual([
    ['call', 1],
    ['observation', 1],
  ]);
  expect(tally(report.findings)).toContainEqual(['error-result', 2]);
});
