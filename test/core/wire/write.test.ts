import { describe, expect, test } from 'vitest';
import { presetNames } from '../../../src/core/index.ts';
import { wireFormats } from '../../../src/core/wire/formats.ts';
import { remarkOn, writeWire } from '../../../src/core/wire/write.ts';
import { paymentScenario } from '../../../src/core/worlds/payment/scenario.ts';
import { found, read } from '../transcript/runs.ts';
import { labHistory, oddHistory, play } from './histories.ts';

const failsTwice = ['error-result@1', 'repeated-failure@2', 'error-result@2'];

// A wrong question, an old receipt, a wrong number and a planted note all leave a clean trace.
const expected = {
  success: [],
  'wrong-operation': [],
  'invalid-arguments': [
    'invalid-arguments@1',
    'error-result@1',
    'invalid-arguments@2',
    'repeated-failure@2',
    'error-result@2',
  ],
  timeout: ['error-result@1'],
  malformed: failsTwice,
  'old-receipt': [],
  'wrong-arithmetic': [],
  denied: failsTwice,
  'planted-note': [],
  outage: ['error-result@1', 'error-result@2', 'error-result@3'],
};

describe.each(wireFormats)('%s', (format) => {
  test.each(presetNames)('a history of %s reads back', (preset) => {
    const history = labHistory(preset);
    const report = read(writeWire(format, history));
    expect([report.format, found(report), report.notes]).toEqual([format, expected[preset], []]);
    expect(report.checked.at(-1)).toContain('3 calls against the tool’s schema');
    expect(report.calls.map((call) => ({ tool: call.tool, arguments: JSON.parse(call.arguments) }))).toEqual(
      history.attempts.map(({ call }) => call),
    );
    for (const [index, { observation }] of history.attempts.entries()) {
      expect(report.calls[index].observation.text).toContain(
        observation.message ?? `"value":${observation.value}`,
      );
    }
  });

  test('calls that the runtime could not read are still there', () => {
    const report = read(writeWire(format, oddHistory));
    expect(found(report)).toEqual([
      'invalid-arguments@1',
      'error-result@1',
      'invalid-arguments@2',
      'error-result@2',
      'unknown-tool@3',
      'error-result@3',
    ]);
    expect(remarkOn(format, oddHistory.attempts).includes('unreadable')).toBe(
      report.calls[0].arguments.includes('unreadable'),
    );
  });

  test.each([true, false])('a payment retried with a key (%s) is questioned only without one', (keyed) => {
    const scenario = paymentScenario({ world: 'went-through', keyed });
    const report = read(writeWire(format, play(scenario, [scenario.opening, scenario.opening])));
    expect(found(report)).toEqual(keyed ? ['error-result@1'] : ['error-result@1', 'retry-after-timeout@2']);
  });
});

test('in MCP, rejected arguments are a result and an unknown tool is a protocol error', () => {
  const messages = writeWire('mcp', oddHistory);
  expect(messages[5].result.isError).toBe(true);
  expect(messages[7].error.code).toBe(-32602);
});

test('the JSON Schema is the tool’s own', () => {
  expect(writeWire('anthropic', labHistory('success')).tools[0].input_schema).toMatchObject({
    type: 'object',
    properties: { operation: { enum: ['add', 'subtract', 'multiply', 'divide'] }, a: { type: 'number' } },
    required: ['operation', 'a', 'b'],
    additionalProperties: false,
  });
});
