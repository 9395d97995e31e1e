import { describe, expect, test } from 'vitest';
import { checkTranscript } from '../../../src/core/transcript/index.ts';
import { answers, call, formats, found, jsonLines, read, refusal, result, writers } from './runs.ts';

const turns = [[call('a', 'lookup', { city: 'Zürich' })], [result('a', 'It’s ```sunny``` ☀')]];
const chat = writers['openai-chat'](turns);
const pretty = (value) => JSON.stringify(value, null, 2);
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe.each(formats)('%s reads the same', (format) => {
  const messages = writers[format](turns);
  const text = pretty(messages);
  test.each(
    Object.entries({
      'with a byte-order mark': `\ufeff${text}`,
      'as UTF-8 bytes with a mark': Buffer.from(`\ufeff${text}`),
      'as PowerShell saves it': utf16(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`),
      'as big-endian UTF-16': utf16(`\ufeff${text}`).swap16(),
      'in a fence': `\`\`\`json\r\n${text}\r\n\`\`\`\r\n`,
      'in a fence on one line': `\`\`\`json ${JSON.stringify(messages)}\`\`\``,
      'in a fence that never closes': `~~~\n${text}`,
      'with only the closing fence': `${text}\n\`\`\``,
      'as JSON Lines with CRLF and blank lines': `\r\n${jsonLines(messages).replaceAll('\n', '\r\n\r\n')}\r\n`,
      'as JSON Lines in a fence': `\`\`\`jsonl\n${jsonLines(messages)}\n\`\`\``,
      'as indented values in a row': messages.map(pretty).join('\n'),
      'as a list without its brackets': text.slice(1, -1),
      'in a request body': { model: 'm', messages },
      'deep in a record': { score: 0, info: { staff: [{ role: 'pilot' }] }, run: { traj: messages } },
      'as the only run in a list': [{ traj: messages }],
      'with each line in an envelope': jsonLines(
        messages.map((message) => ({ at: 1, sessionId: 's', message })),
      ),
    }),
  )('%s', (_, input) => expect(read(input)).toEqual(read(text)));
});

test('an ArrayBuffer, or any view of a part of one, is bytes', () => {
  const text = JSON.stringify(writers.mcp([[call(1)], [result(1)]])).padEnd(400);
  const { buffer } = new TextEncoder().encode(`junk${text}junk`);
  for (const bytes of [buffer.slice(4, -4), new DataView(buffer, 4, 400), new Uint32Array(buffer, 4, 100)])
    expect(checkTranscript(bytes)).toEqual(read(text));
});

test('an encoding is never guessed: what has no mark is UTF-8, or is said not to be', () => {
  expect(refusal(utf16(pretty(chat)))).toMatch(/UTF-16.*Save it as UTF-8/);
  expect(refusal(utf16(`\ufeff${pretty(chat)}`).toString())).toMatch(/UTF-16.*Save it as UTF-8/);
  const old = read(Buffer.from(JSON.stringify(writers.mcp([[call(1)], [result(1, 'Zürich')]])), 'latin1'));
  expect(old.notes).toEqual([expect.stringContaining('saved as UTF-8')]);
});

test('prose round a fence is passed over, with a note', () => {
  const fenced = read(`Here is the log:\n\`\`\`\n${pretty(chat)}\n\`\`\`\nAny ideas?`);
  expect([fenced.calls.length, fenced.notes]).toEqual([
    1,
    [expect.stringContaining('outside the code fence')],
  ]);
});

test('a request and its reply are one run', () => {
  const [item, output] = writers['openai-responses'](turns);
  const completion = { choices: [{ message: chat[0] }] };
  const request = { messages: [{ role: 'user', content: 'Hi' }] };
  expect(found(read({ input: [item, output], output: [item] }))).toEqual(['unanswered-call@2']);
  for (const input of [completion, { request, response: completion }, jsonLines([request, completion])]) {
    expect(found(read(input))).toEqual(['unanswered-call@1']);
  }
});

test('other messages in a record are mentioned, and are not taken for a second run', () => {
  const report = read({ last: { role: 'assistant', content: 'Bye' }, messages: chat, info: { demo: chat } });
  expect(report.calls).toHaveLength(1);
  expect(report.notes).toEqual([expect.stringMatching(/at “messages”.*2 other fields.*“info.demo”/)]);
});

test('content may be blocks', () => {
  const content = [{ type: 'text', text: 'Error:' }, { type: 'image' }, { type: 'text', text: 'no' }];
  const blocks = [{ role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content }] }];
  expect(answers(read([...writers.anthropic([turns[0]]), ...blocks]))).toEqual(['Error:\n(image)\nno']);
  expect(found(read([chat[0], { ...chat[1], content }]))).toEqual(['error-result@1']);
});

test('older and rarer kinds of call are calls too', () => {
  const runs = [
    [
      { role: 'assistant', function_call: { name: 'f', arguments: '{}' } },
      { role: 'function', name: 'f', content: 'ok' },
    ],
    [
      { role: 'assistant', tool_calls: [{ function: { name: 'f', arguments: {} } }] },
      { role: 'tool', content: 'ok' },
    ],
    [
      { type: 'custom_tool_call', call_id: 'a', name: 'f', input: 'ls' },
      { type: 'custom_tool_call_output', call_id: 'a', output: 'ok' },
    ],
    [{ type: 'mcp_call', id: 'a', name: 'f', arguments: '{}', output: 'ok', error: null }],
    [
      {
        role: 'assistant',
        content: [
          { type: 'server_tool_use', id: 'a', name: 'f', input: {} },
          { type: 'web_search_tool_result', tool_use_id: 'a', content: 'ok' },
        ],
      },
    ],
    [
      {
        request: { method: 'tools/call', params: { name: 'f' } },
        response: { content: [{ type: 'text', text: 'ok' }] },
      },
    ],
  ];
  for (const report of runs.map(read)) {
    expect([report.calls[0].tool, answers(report), found(report)]).toEqual(['f', ['ok'], []]);
  }
});

test('a role may be in capitals, and calls are read whoever makes them', () => {
  expect(read(chat.map((message) => ({ ...message, role: message.role.toUpperCase() })))).toEqual(read(chat));
  expect(found(read([{ ...chat[0], role: 'planner' }, chat[1]]))).toEqual([]);
});

test('unknown kinds are counted and named', () => {
  const odd = [{ type: 'checkpoint' }, { type: 'checkpoint' }, { role: 'critic', content: 'Hm' }, 7];
  const report = read([...chat, ...odd, { role: 'assistant', content: [{ type: 'hologram' }] }]);
  expect(report.notes).toEqual([
    'Skipped 5 items of an unknown kind: “checkpoint” (2), “critic” (1), “not an object” (1), “hologram” (1).',
  ]);
});

const [first, second] = jsonLines(chat).split('\n');
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;

test.each([
  ['a Python repr', "[\n {'role': 'user', 'content': None}]", /Line 2, column 3.*Python repr.*json\.dumps/],
  ['an SDK object’s repr', "[ChatCompletionMessage(content='hi')]", /Line 1, column 2.*Python repr/],
  ['Python’s None', '[{"content": None}]', /column 14.*Python repr/],
  ['a file cut in a string', '[\r\n{"role": "us', /Line 2, column 10.*ends early.*cut off/],
  ['a file cut after a comma', `[${first},\n`, /ends early/],
  ['a cut last line', `${first}\n${second.slice(0, 20)}`, /Line 2, column 16.*ends early/],
  ['a cut line among others', `${first}\n${second.slice(0, 20)}\n${first}`, /Line 2, column 16.*cut off/],
  ['a trailing comma', `[\n${first},\n]`, /Line 2.*trailing comma/],
  ['Python’s NaN', '[{"cost": NaN}]', /column 11: NaN is not/],
  ['curly quotes', '[{“role”: "user"}]', /Line 1, column 3: a curly quote/],
  ['a comment', `[ // mine\n${first}]`, /Line 1, column 3: a comment/],
  ['a fault inside a fence', '```\n\n[{"a": oops}]\n```', /Line 3, column 8: "oops/],
  ['JSON encoded twice', JSON.stringify(pretty(chat)), /encoded twice/],
  ['prose', 'The agent said hello.', /Line 1, column 1.*not JSON/],
  ['nothing', ' \n', /empty/],
  ['other JSON', '{"name": "x", "version": 1}', /no MCP.*“name”, “version”/],
  ['a stream', 'data: {"id": 1}', /server-sent events/],
  ['stream chunks', '{"object": "chat.completion.chunk", "choices": [{"delta": {}}]}', /streamed reply/],
  ['an archive', new Uint8Array([0x1f, 0x8b, 8, 0, 0, 0]), /archive/],
  ['an object in place of text', chat, /JSON\.stringify/],
  ['a list of runs', pretty([chat, chat, chat]), /several runs \(3\).*“\[0\]”.*“\[1\]”/],
  ['a list of records', pretty([{ traj: chat }, { traj: chat }]), /several runs \(2\).*\[1\]\.traj/],
  ['runs by name', pretty({ monday: chat, tuesday: chat }), /several runs.*monday.*tuesday/],
  ['a run on each line', jsonLines([{ messages: chat }, { messages: chat }]), /several runs.*line 1.*line 2/],
  ['a list on each line', jsonLines([chat, chat]), /several runs.*line 2/],
  [
    'several sessions in one log',
    jsonLines(chat.map((message, session_id) => ({ session_id, message }))),
    /several runs.*session_id/,
  ],
  ['too much text', ' '.repeat(20 * 2 ** 20 + 1), /20 MB/],
  ['too many bytes in fewer characters', '€'.repeat(7 * 2 ** 20), /20 MB/],
  ['too large a file', new Uint8Array(20 * 2 ** 20 + 1), /20 MB/],
  ['201 levels', nested(201), /Line 1, column 201.*200 levels/],
  ['a million open brackets', '['.repeat(1e6), /200 levels/],
  [
    'deep arguments',
    JSON.stringify([{ type: 'function_call', name: 'f', arguments: nested(1e5) }]),
    /“f”.*200 levels/,
  ],
])('refuses %s', (_, input, message) => expect(refusal(input)).toMatch(message));

test('200 levels, and brackets inside text, are within the limit', () => {
  const input = { a: JSON.parse(nested(196)), b: '['.repeat(300) };
  expect(read(writers.mcp([[call(1, 'f', input)], [result(1, nested(1e5))]])).findings).toEqual([]);
});
