import { once } from 'node:events';
import { request } from 'node:http';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as OldClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as OldStdio } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as OldHttp } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished, test } from 'vitest';
import { scenarios } from '../../../content/scenarios/index.ts';
import { Desk } from '../../../src/cli/model/desk.ts';
import { paperFor } from '../../../src/cli/model/options.ts';
import { RunRecord } from '../../../src/cli/model/record.ts';
import { reportIn, scratch, start } from './command.ts';
import { blind, overMcp, sound } from './controllers.ts';

const who = { name: 'scripted', version: '1' };
const CLIENTS = {
  '2025-11-25': [() => new OldClient(who), OldStdio, OldHttp],
  '2026-07-28': [
    () => new Client(who, { versionNegotiation: { mode: { pin: '2026-07-28' } } }),
    StdioClientTransport,
    StreamableHTTPClientTransport,
  ],
};

async function listening(args) {
  const [line] = await once(start([...args, '--port', '0']).stdout, 'data');
  return new URL(/http:\S+/.exec(line)[0]);
}

async function connect(revision, way, args) {
  const [make, Stdio, Http] = CLIENTS[revision];
  const client = make();
  const command = { command: process.execPath, args: ['src/cli/main.ts', ...args], stderr: 'ignore' };
  await client.connect(way === 'stdio' ? new Stdio(command) : new Http(await listening(args)));
  onTestFinished(() => client.close());
  return client;
}

test.each([
  ['2025-11-25', 'stdio'],
  ['2025-11-25', 'http'],
  ['2026-07-28', 'stdio'],
  ['2026-07-28', 'http'],
])('a client of %s plays over %s, and its slips reach the gates', async (revision, way) => {
  const out = scratch();
  const client = await connect(revision, way, ['mcp', 'payment', '--out', out]);
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(['next_task', 'pay', 'payment_status', 'finish']);
  const send = (name, given) => client.callTool({ name, arguments: given });
  const error = (words) => ({ isError: true, content: [{ text: expect.stringMatching(words) }] });
  expect(await send('pay', {})).toMatchObject(error(/No task is open/));
  await send('next_task');
  expect(await send('refund', {})).toMatchObject(error(/no tool called "refund".*2 attempts left/));
  expect(await send('pay', { order: 'A-1', amount: '4' })).toMatchObject(
    error(/must be a number.*1 attempt left/),
  );
  expect((await send('next_task')).content[0].text).toMatch(/task 1 of 3.*You sent: refund/s);
  expect(reportIn(out).summary).toEqual({ passed: 0, failed: 0, notRun: 3 });
  await send('finish', { reason: 'complete' });

  expect(await overMcp(client, sound)).toContain('Passed 2 of 3.');
  expect(reportIn(out)).toMatchObject({ via: 'mcp', summary: { passed: 2, failed: 1, notRun: 0 } });
  // Over HTTP, the older revision names its client only in a request of its own.
  if (way === 'stdio' || revision > '2026') expect(reportIn(out).model).toContain('scripted');
});

test('over every set, a sound controller passes all and a blind one at most 65%', async () => {
  const share = async (controller) => {
    const runs = [];
    for (const set of ['lab', 'payment', ...scenarios.keys()]) {
      const record = new RunRecord(
        await paperFor([set], {}, []),
        { model: '', via: 'mcp', settings: {} },
        scratch(),
      );
      const desk = new Desk(record, () => {});
      await overMcp(
        { callTool: (call) => ({ content: [desk.call(call.name, call.arguments)] }) },
        controller,
      );
      runs.push(...record.report().runs);
    }
    return runs.filter(({ status }) => status === 'pass').length / runs.length;
  };
  expect(await share(sound)).toBe(1);
  expect(await share(blind(3))).toBeLessThanOrEqual(0.65);
});

test('over HTTP it listens on loopback, and refuses another Host or Origin', async () => {
  const url = await listening(['mcp', '--out', scratch()]);
  const status = async (headers) => {
    const usual = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
    const sent = request(url, { method: 'POST', headers: { ...usual, ...headers } });
    const [response] = await once(sent.end('{"jsonrpc":"2.0","id":1,"method":"tools/list"}'), 'response');
    return response.resume().statusCode;
  };
  expect(url.hostname).toBe('127.0.0.1');
  const tries = [{}, { host: 'other.example' }, { origin: 'https://other.example' }, { origin: 'null' }];
  expect(await Promise.all(tries.map(status))).toEqual([200, 403, 403, 403]);
});
