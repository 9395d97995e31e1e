import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { unzipSync } from 'fflate';
import { afterAll, describe, expect, it } from 'vitest';
import { checkTranscript } from '../../src/core/transcript/index.ts';
import { agentKit } from '../../src/integration/editions/agent-kit.ts';
import { calling, modelServer, reply, saying, toolCall } from '../support/model-server.ts';

const KEY = 'made-up-key-1234';
const task = { operation: 'multiply', a: 347, b: 28 };
const root = mkdtempSync(join(tmpdir(), 'agent-kit-'));
const files = Object.entries(unzipSync(agentKit()));
for (const [path, bytes] of files) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), bytes);
}
afterAll(() => rmSync(root, { recursive: true }));

describe.each([
  ['python', 'python3', ['-m', 'unittest'], 'main.py', /Ran (\d+) tests/],
  ['javascript', process.execPath, ['--test'], 'main.js', /pass (\d+)/],
])('the unzipped kit in %s', (folder, program, testArguments, main, count) => {
  const run = (given, env = {}) =>
    promisify(execFile)(program, given, { cwd: join(root, folder), env: { PATH: process.env.PATH, ...env } });
  const transcriptPath = join(root, folder, 'transcript.json');
  async function against(replies) {
    writeFileSync(transcriptPath, 'The last run');
    const { url, asked } = await modelServer(replies);
    const env = { MODEL_URL: url, MODEL_NAME: 'mock', MODEL_KEY: KEY };
    const { stdout, stderr, code = 0 } = await run([main], env).catch((error) => error);
    return { stdout, stderr, code, asked, transcript: readFileSync(transcriptPath, 'utf8') };
  }

  it('passes its own fault tests', async () => {
    const { stdout, stderr } = await run(testArguments);
    expect(Number(count.exec(stdout + stderr)[1])).toBeGreaterThanOrEqual(8);
  });

  it('writes a transcript that the course can check', async () => {
    expect((await run([main])).stdout).toContain('complete: 9716');
    const report = checkTranscript(readFileSync(transcriptPath));
    expect(report.calls.map(({ observation }) => observation.kind)).toEqual(['error', 'result']);
    expect(report.findings.map(({ kind }) => kind)).toContain('invalid-arguments');
  });

  it('marks one place for a real model, and the example there works', async () => {
    const marked = files.filter(
      ([path, bytes]) => path.startsWith(folder) && Buffer.from(bytes).includes('YOUR MODEL GOES HERE'),
    );
    expect(marked).toHaveLength(1);
    const { stdout, asked } = await against([
      calling(toolCall('calculator', { ...task, a: 28, b: 347 })),
      saying('It is 1.'),
    ]);
    expect(stdout).toContain('complete: 9716');
    expect(asked[0].tools.map((tool) => tool.function.name)).toContain('calculator');
    expect(asked[0].headers['user-agent']).not.toMatch(/python/i);
    expect(asked[1].messages.at(-1)).toMatchObject({ role: 'tool', tool_call_id: 'a' });
  });

  it('takes any envelope, and sends back a history that a strict server accepts', async () => {
    const { stdout, code, asked, transcript } = await against([
      calling(
        { id: '', type: 'function', extra_content: 'signed' },
        toolCall('calculator', '{"a": 3\u001b[2J'),
      ),
      calling({ function: { name: 'calculator', arguments: task } }),
      saying('9716'),
    ]);
    expect([code, stdout]).toEqual([0, expect.stringContaining('complete: 9716')]);
    expect(stdout).not.toContain('\u001b');
    const { messages } = asked.at(-1);
    const calls = messages.flatMap((message) => message.tool_calls ?? []);
    expect(calls.map((call) => typeof JSON.parse(call.function.arguments))).toEqual([
      'object',
      'object',
      'object',
    ]);
    expect(calls[0].extra_content).toBe('signed');
    expect(messages.flatMap((message) => message.tool_call_id || [])).toEqual([
      ...new Set(calls.map(({ id }) => id)),
    ]);
    expect(checkTranscript(transcript).calls.map(({ observation }) => observation.kind)).toEqual([
      'error',
      'error',
      'result',
    ]);
  });

  it.each([
    ['tiny-1 takes no tools', [{ status: 400, body: { error: { message: 'tiny-1 takes no tools' } } }], 0],
    [
      'quota used up',
      [calling(toolCall('calculator', task)), { body: { error: { message: 'quota used up' } } }],
      1,
    ],
    ['token limit', [reply({ content: '' }, 'length')], 0],
    ['Bad gateway', [{ body: '<html>Bad gateway' }], 0],
    ['Wrong key [MODEL_KEY]', [{ status: 401, body: { error: `Wrong key ${KEY}` } }], 0],
  ])('says "%s", and leaves its own transcript', async (cause, replies, calls) => {
    const { stdout, stderr, code, transcript } = await against(replies);
    expect([code, stderr, stdout]).toEqual([1, '', expect.stringContaining(cause)]);
    expect(JSON.parse(transcript).messages.filter(({ role }) => role === 'tool')).toHaveLength(calls);
  });

  it('names a wrong address, and keeps its history on Ctrl-C', async () => {
    const closed = await modelServer([]);
    await closed.close();
    expect((await run([main], { MODEL_URL: closed.url }).catch((error) => error)).stdout).toMatch(/refused/i);

    const { url } = await modelServer((_body, _response, count) =>
      count === 1 ? calling(toolCall('calculator', task)) : void running.child.kill('SIGINT'),
    );
    const running = run([main], { MODEL_URL: url });
    expect((await running.catch((error) => error)).stdout).toContain('Interrupted.');
    expect(checkTranscript(readFileSync(transcriptPath)).calls).toHaveLength(1);
  });
});
