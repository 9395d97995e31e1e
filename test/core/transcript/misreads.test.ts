// Logs in which a failure or a call is easily passed over.
import { expect, test } from 'vitest';
import { answers, call, found, jsonLines, read, result, writers } from './runs.ts';

const kinds = (input) => read(input).calls.map(({ observation }) => observation?.kind);
const answered = (text, tool = 'ferry') => writers['openai-chat']([[call('a', tool)], [result('a', text)]]);
const asking = { role: 'user', content: 'When is the ferry?' };

test.each([
  ['<untrusted_context>\n{"error": "no pier"}\n</untrusted_context>', 'error'],
  ['<untrusted_context>\nOutput: no\nExit Code: 2\n</untrusted_context>', 'error'],
  ['<untrusted_context>\n[]\n</untrusted_context>', 'empty'],
  ['Tool execution was not approved.', 'error'],
  ["Tool 'ferry' timed out after 50ms.", 'timeout'],
  ['Tool shed inventory: 3 rakes', 'result'],
  ['The server retries if it timed out.', 'result'],
  ['{"ok": true, "data": {"result": {"isError": true}}}', 'error'],
  [JSON.stringify({ status: 'success', output: '{"content": [], "isError": true}' }), 'error'],
  ['{"ok": true, "result": {"isError": false}}', 'result'],
])('%j is %s', (text, kind) => expect(kinds(answered(text))).toEqual([kind]));

test('Gemini CLI: each call takes its own response from the whole turn’s', () => {
  const turn = ['b', 'a'].map((id) => ({
    functionResponse: { id, name: 'f', response: { output: `for ${id}` } },
  }));
  const toolCalls = ['a', 'b', 'c'].map((id) => ({
    id,
    name: 'f',
    args: {},
    status: 'success',
    result: turn,
  }));
  expect(answers(read({ messages: [{ type: 'gemini', content: '', toolCalls }] }))).toEqual([
    'for a',
    'for b',
    undefined,
  ]);
});

const script = (cmd, output) =>
  jsonLines(
    [
      {
        type: 'custom_tool_call',
        call_id: 'a',
        name: 'exec',
        input: `text((await tools.exec_command({ cmd: "${cmd}" })).output)`,
      },
      { type: 'custom_tool_call_output', call_id: 'a', output },
    ].map((payload) => ({ type: 'response_item', payload })),
  );
const completed = 'Script completed\nWall time 1.0 seconds\nOutput:\n';

test.each([
  ['make', `${completed}cc -c a.c\nmake: *** [a.o] Error 1`, 'error'],
  ['python a.py', `${completed}starting\nTraceback (most recent call last):\nKeyError: 1`, 'error'],
  ['cat old.log', `${completed}make: *** [a.o] Error 1`, 'result'],
  ['make', `${completed}cc -c a.c`, 'result'],
  ['make', 'Script terminated\nWall time 9.0 seconds\nOutput:\n', 'error'],
  [
    'make',
    `Command: sh -c '${'x\n'.repeat(900)}'\nChunk ID: a1\nWall time: 0.1 seconds\nProcess exited with code 3\nOutput:\n${'y\n'.repeat(9)}`,
    'error',
  ],
])('Codex: %s, case %#', (cmd, output, kind) => expect(kinds(script(cmd, output))).toEqual([kind]));

test('Codex: a declined command, a subagent, and a result with only structured content', () => {
  const items = [
    {
      type: 'command_execution',
      command: 'rm a',
      aggregated_output: '',
      exit_code: null,
      status: 'declined',
    },
    {
      type: 'collab_tool_call',
      tool: 'wait',
      agents_states: { t: { status: 'errored' } },
      status: 'completed',
    },
    {
      type: 'mcp_tool_call',
      tool: 'tide',
      result: { content: [], structured_content: { m: 2 } },
      status: 'completed',
    },
  ];
  const report = read(
    jsonLines(items.map((item, id) => ({ type: 'item.completed', item: { id, ...item } }))),
  );
  expect([found(report), answers(report)[2]]).toEqual([['error-result@1', 'error-result@2'], '{"m":2}']);
  expect(report.notChecked.join()).toContain('subagent');
});

test.each([
  [{ status: 'completed', result: { content: [{ type: 'text', text: '9:15' }] } }, 'result'],
  [{ status: 'completed', result: { content: [], isError: true } }, 'error'],
  [{ status: 'failed', error: { code: -32603, message: 'sunk' } }, 'error'],
  [{ status: 'cancelled' }, 'error'],
  [{ status: 'working' }, undefined],
])('an MCP task of 2026 that ends as %j', (state, kind) => {
  const poll = (id) => [
    { id, method: 'tasks/get', params: { taskId: 't' } },
    { id, result: { resultType: 'complete', taskId: 't', ...state } },
  ];
  const messages = [
    { id: 1, method: 'tools/call', params: { name: 'ferry' } },
    { id: 1, result: { resultType: 'task', taskId: 't', status: 'working' } },
    ...poll(2),
    ...poll(3),
  ].map((message) => ({ jsonrpc: '2.0', ...message }));
  expect(kinds(messages)).toEqual([kind]);
  expect(found(read(messages))).not.toContain('orphan-result');
});

test('Pydantic AI: an interrupted call, and a change of tools that holds no call', () => {
  const ids = { tool_name: 'ferry', tool_call_id: 'a' };
  const report = read([
    { kind: 'response', parts: [{ part_kind: 'tool-call', ...ids }] },
    {
      kind: 'request',
      parts: [
        { part_kind: 'tool-return', ...ids, content: 'Stopped.', outcome: 'interrupted' },
        { part_kind: 'tool-availability-delta', tools_added: ['tide'], tool_call_id: 'a' },
      ],
    },
  ]);
  expect([found(report), report.notes]).toEqual([['error-result@1'], []]);
});

const part = { type: 'tool-call', toolCallId: 'a', toolName: 'ferry', input: {} };

test('the AI SDK’s steps are read once, though each repeats those before it', () => {
  const content = [part, { ...part, type: 'tool-error', error: 'sunk' }];
  const response = { messages: [{ role: 'assistant', content }] };
  const steps = [content, []].map((each) => ({ content: each, finishReason: 'stop', response }));
  const older = [
    { toolCalls: [part], toolResults: [{ toolCallId: 'a', result: 'Error: sunk' }], finishReason: 'stop' },
  ];
  for (const input of [steps, { steps, response }, { ...steps[1], steps }, older])
    expect(kinds(input)).toEqual(['error']);
});

test('a call in a span’s output, or one that a subagent waits to have approved, is read', () => {
  const span = { input: { messages: [asking] }, output: { content: [part], finishReason: 'tool-calls' } };
  const rawItem = { type: 'function_call', callId: 'a', name: 'ferry', arguments: '{}' };
  const state = {
    originalInput: 'Go',
    generatedItems: [],
    currentStep: { data: { interruptions: [{ rawItem }] } },
  };
  for (const input of [span, state]) expect(found(read(input))).toEqual(['unanswered-call@1']);
});

test('calls that lie where no reader looks are owned up to', () => {
  const [sent, answer] = answered('9:15');
  const hidden = [{ tool_name: 'refund', tool_input: {} }];
  for (const input of [
    { messages: [sent, answer], child_spans: hidden },
    [sent, { ...answer, subagent: hidden }],
    [{ message: sent, children: hidden }, { message: answer }],
    answered(JSON.stringify({ parts: [part] })),
  ])
    expect(read(input)).toMatchObject({
      summary: expect.stringContaining('may hold calls'),
      notes: [expect.stringContaining('Not read')],
    });
});

test('a call left inside reasoning is one written as text, unless the real one follows', () => {
  const text = 'Let me see. <function=ferry></function>';
  for (const message of [
    { content: '', reasoning: text },
    { content: [{ type: 'thinking', thinking: text }] },
  ]) {
    const run = [asking, { role: 'assistant', ...message }];
    expect([found(read(run)), found(read([...run, ...answered('9:15')]))]).toEqual([
      ['call-written-as-text'],
      [],
    ]);
  }
});

test('content that was saved as JSON text is read as the blocks that it holds', () => {
  const turns = [[call('a')], [result('a', 'sunk', true)]];
  const blocks = writers
    .anthropic(turns)
    .map(({ role, content }) => ({ role, content: JSON.stringify(content) }));
  const [sent, answer] = writers['openai-chat'](turns);
  for (const input of [blocks, [{ role: 'assistant', content: JSON.stringify(sent) }, answer]])
    expect(kinds(input)).toEqual(['error']);
  const repr = [{ role: 'assistant', content: "[{'type': 'tool_use', 'name': 'ferry'}]" }];
  expect(read(repr).summary).toContain('may hold calls');
});
