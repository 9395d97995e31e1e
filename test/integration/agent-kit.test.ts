import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { unzipSync } from 'fflate';
import { afterAll, describe, expect, it } from 'vitest';
import { checkTranscript } from '../../src/core/transcript/index.ts';
import { agentKit } from '../../src/integration/editions/agent-kit.ts';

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

  it('passes its own fault tests', async () => {
    const { stdout, stderr } = await run(testArguments);
    expect(Number(count.exec(stdout + stderr)[1])).toBeGreaterThanOrEqual(8);
  });

  it('writes a transcript that the course can check', async () => {
    expect((await run([main])).stdout).toContain('complete: 9716');
    const report = checkTranscript(readFileSync(join(root, folder, 'transcript.json')));
    expect(report.calls.map(({ observation }) => observation.kind)).toEqual(['error', 'result']);
    expect(report.findings.map(({ kind }) => kind)).toContain('invalid-arguments');
  });

  it('marks one place for a real model, and the example there works', async () => {
    const marked = files.filter(
      ([path, bytes]) => path.startsWith(folder) && Buffer.from(bytes).includes('YOUR MODEL GOES HERE'),
    );
    expect(marked).toHaveLength(1);
    const asked = [];
    const call = {
      id: 'a',
      type: 'function',
      function: { name: 'calculator', arguments: '{"operation":"multiply","a":28,"b":347}' },
    };
    const server = createServer(async (request, response) => {
      asked.push(await json(request));
      const said = asked.length === 1 ? { tool_calls: [call] } : { content: 'It is 1.' };
      response.end(JSON.stringify({ choices: [{ message: { role: 'assistant', ...said } }] }));
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const env = { MODEL_URL: `http://127.0.0.1:${server.address().port}/`, MODEL_NAME: 'mock' };
    const { stdout } = await run([main], env).finally(() => server.close());
    expect(stdout).toContain('complete: 9716');
    expect(asked[0].tools.map((tool) => tool.function.name)).toContain('calculator');
    expect(asked[1].messages.at(-1)).toMatchObject({ role: 'tool', tool_call_id: 'a' });
  });
});
