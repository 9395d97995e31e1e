import { Client } from '@modelcontextprotocol/client';
import { fromJsonSchema, InMemoryTransport, McpServer } from '@modelcontextprotocol/server';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { calculators } from '../../../src/core/worlds/arithmetic/calculators.ts';
import { answers, call, found, jsonLines, read, result, writers } from './runs.ts';

const multiply = { name: 'calculator', arguments: { operation: 'multiply', a: 347, b: 28 } };

/** The official client and server around our calculator, with every message between them written down. */
async function connect({ hangOnce = false } = {}) {
  const [calculator] = calculators();
  const server = new McpServer({ name: 'lab', version: '1.0.0' });
  let dispatches = 0;
  server.registerTool(
    calculator.name,
    { inputSchema: fromJsonSchema(z.toJSONSchema(calculator.input)) },
    async (request) => {
      dispatches += 1;
      if (hangOnce && dispatches === 1) await new Promise(() => {});
      const { reply } = calculator.run(request, undefined, dispatches);
      return reply.kind === 'response'
        ? { content: [{ type: 'text', text: JSON.stringify(reply.response) }] }
        : { content: [{ type: 'text', text: reply.message }], isError: true };
    },
  );
  const messages = [];
  const ends = InMemoryTransport.createLinkedPair();
  for (const end of ends) {
    const send = end.send.bind(end);
    end.send = (message, options) => {
      messages.push(message);
      return send(message, options);
    };
  }
  const client = new Client({ name: 'reader', version: '1.0.0' });
  await Promise.all([server.connect(ends[0]), client.connect(ends[1])]);
  await client.listTools();
  return { client, messages };
}

test('reads what the official client and server exchange', async () => {
  const { client, messages } = await connect();
  await client.callTool(multiply);
  await client.callTool({ ...multiply, arguments: { ...multiply.arguments, a: '347' } });
  await client.callTool({ ...multiply, arguments: { operation: 'divide', a: 1, b: 0 } });
  await expect(client.callTool({ name: 'abacus' })).rejects.toMatchObject({ code: -32602 });
  await client.close();

  const report = read(jsonLines(messages));
  expect(report).toMatchObject({ format: 'mcp', notes: [] });
  expect(JSON.parse(answers(report)[0]).value).toBe(9716);
  expect(found(report)).toEqual([
    'invalid-arguments@2',
    'error-result@2',
    'error-result@3',
    'unknown-tool@4',
    'error-result@4',
  ]);
  expect(answers(report)[3]).toContain('-32602');
});

test('a client that times out cancels, and its retry is questioned unless it only looks something up', async () => {
  const { client, messages } = await connect({ hangOnce: true });
  await expect(client.callTool(multiply, { timeout: 1 })).rejects.toThrow(/timed out/);
  await client.callTool(multiply);
  await client.close();
  expect(found(read(messages))).toEqual(['unanswered-call@1']);
  const paying = JSON.stringify(messages).replaceAll(`"name":"${multiply.name}"`, '"name":"pay"');
  expect(found(read(paying))).toEqual(['unanswered-call@1', 'retry-after-timeout@2']);
});

const rpc = (fields) => ({ jsonrpc: '2.0', ...fields });

test('reads the 2026 shape, structured content and batches', () => {
  const _meta = { 'io.modelcontextprotocol/protocolVersion': '2026-07-28' };
  const report = read([
    [rpc({ id: 1, method: 'tools/call', params: { ...multiply, _meta } }), rpc({ id: 2, method: 'ping' })],
    [
      rpc({ id: 2, result: {} }),
      rpc({ id: 1, result: { resultType: 'complete', content: [], structuredContent: { value: 9716 } } }),
    ],
  ]);
  expect([answers(report), found(report), report.notes]).toEqual([['{"value":9716}'], [], []]);
});

test('a server’s own request does not take the result of a call with the same id', () => {
  const [request, response] = writers.mcp([[call(1)], [result(1, 'mine')]]);
  const sampling = rpc({ id: 1, method: 'sampling/createMessage' });
  const sampled = rpc({ id: 1, result: { role: 'assistant', content: { type: 'text', text: 'other' } } });
  for (const ending of [
    [sampled, response],
    [response, sampled],
  ]) {
    const report = read([request, sampling, ...ending]);
    expect([answers(report), found(report)]).toEqual([['mine'], []]);
  }
});

const done = { content: [{ type: 'text', text: 'booked' }] };
const book = (id, more = {}) =>
  rpc({ id, method: 'tools/call', params: { name: 'book_room', arguments: {}, ...more } });

test('a request for more input is not an answer, and going on is not a second call', () => {
  const asked = [book(1), rpc({ id: 1, result: { resultType: 'input_required', requestState: 's' } })];
  expect(found(read(asked))).toEqual(['unanswered-call@1']);
  const report = read([
    ...asked,
    book(2, { requestState: 's', inputResponses: {} }),
    rpc({ id: 2, result: done }),
  ]);
  expect([answers(report), found(report), report.notes]).toEqual([['booked'], [], []]);
});

test('a task’s outcome comes by tasks/result, however often that is asked', () => {
  const about = (id, method) => rpc({ id, method, params: { taskId: 't' } });
  const started = [
    book(1, { task: {} }),
    rpc({ id: 1, result: { task: { taskId: 't', status: 'working' } } }),
    about(2, 'tasks/get'),
    rpc({ id: 2, result: { taskId: 't', status: 'completed' } }),
  ];
  expect(found(read(started))).toEqual(['unanswered-call@1']);
  const fetched = (id) => [about(id, 'tasks/result'), rpc({ id, result: { ...done, isError: true } })];
  const report = read([...started, ...fetched(3), ...fetched(4)]);
  expect([answers(report), found(report), report.notes]).toEqual([['booked'], ['error-result@1'], []]);
});
