import { describe, expect, test } from 'vitest';
import { createTrial } from '../../../src/core/index.ts';
import { wireFormats } from '../../../src/core/wire/formats.ts';
import { readWireCall } from '../../../src/core/wire/read.ts';
import { writeWire } from '../../../src/core/wire/write.ts';
import { labScenario } from '../../../src/core/worlds/lab/scenario.ts';
import { labHistory, multiply, play } from './histories.ts';

const run = (text) => createTrial().call(readWireCall(text)?.text ?? text);
const outcome = ({ observation, checks }) => ({
  ...observation,
  message: observation.message?.replace(/^Line \d+, column \d+/, ''),
  checks,
});

const pastes = {
  mcp: (json) =>
    `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"calculator","arguments":${json},"_meta":{}}}`,
  'openai-chat': (json) =>
    JSON.stringify({ id: 'call_1', type: 'function', function: { name: 'calculator', arguments: json } }),
  'openai-responses': (json) =>
    JSON.stringify({ type: 'function_call', call_id: 'c', name: 'calculator', arguments: json }),
  anthropic: (json) => `{"type":"tool_use","id":"toolu_1","name":"calculator","input":${json}}`,
};

describe.each(wireFormats)('%s', (format) => {
  test.each([
    '{"operation":"multiply","a":347,"b":28}',
    '{"operation":"multiply","a":"347","b":28}',
    '{"operation":"multiply","a":347,"a":3,"b":28}',
    '{"operation":"multiply","a":9007199254740993,"b":1}',
    '{"operation":"multiply","a":347,"b":28,}',
    '{"operation":"divide","a":347,"b":0}',
    JSON.stringify(JSON.stringify(multiply.arguments)),
  ])('%s runs like the native call', (json) => {
    expect(outcome(run(pastes[format](json)))).toEqual(
      outcome(run(`{"tool":"calculator","arguments":${json}}`)),
    );
  });

  test('arguments that are cut off are never completed', () => {
    expect(run(pastes[format]('{"operation":"multiply","a":347,"b":2')).observation.kind).toBe('invalid');
  });

  test('what the wire view copies can be pasted back, in a fence too', () => {
    const copied = JSON.stringify(writeWire(format, play(labScenario({}), [multiply])), null, 2);
    expect(readWireCall(copied).format).toBe(format);
    expect(run(`\ufeff\`\`\`json\r\n${copied}\r\n\`\`\``).observation.value).toBe(9716);
  });

  test('several calls are refused', () => {
    expect(readWireCall(JSON.stringify(writeWire(format, labHistory('success')))).message).toMatch(
      /holds 3 .* calls/,
    );
  });
});

test('a call is found in a reply, or without its envelope', () => {
  const chat = JSON.parse(pastes['openai-chat'](JSON.stringify(multiply.arguments)));
  const bare = { name: 'calculator', arguments: multiply.arguments };
  for (const value of [
    { choices: [{ message: { role: 'assistant', tool_calls: [chat] } }] },
    chat.function,
    bare,
  ]) {
    expect(run(JSON.stringify(value)).observation.value).toBe(9716);
  }
});

test('arguments cannot change which tool is called', () => {
  expect(run(pastes['openai-chat']('{"path":"a"},"tool":"delete_file"')).observation.message).toContain(
    'repeated',
  );
});

test.each([JSON.stringify(multiply), 'The calculator returned 9716.', '{"a": 1}', '{"tool": '])(
  '%s is left to the runtime',
  (text) => {
    expect(readWireCall(text)).toBeUndefined();
  },
);
