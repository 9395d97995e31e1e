import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { call, read, result, writers } from '../core/transcript/runs.ts';

const run = (args, input = '') =>
  spawnSync(process.execPath, ['src/cli/main.ts', ...args], { input, encoding: 'utf8' });

test('a file with findings exits with 1, and says where each is and where it is taught', () => {
  const { status, stdout } = run(['check', 'content/transcripts/refund.json']);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^OpenAI Chat\. 3 calls.*Call 3 · refund: Retry after a timeout.*#a-timeout-is-not-a-no.*Not checked/s,
  );
});

test('a clean run on standard input exits with 0, and --json prints the report itself', () => {
  const text = JSON.stringify(writers.mcp([[call(1)], [result(1, 'Zürich')]]));
  const { status, stdout } = run(['check', '--json', '-'], Buffer.from(`\ufeff${text}`, 'utf16le'));
  expect([status, JSON.parse(stdout)]).toEqual([0, read(text)]);
});

test('a transcript cannot send control codes to the terminal', () => {
  const { stdout } = run(['check', '-'], JSON.stringify(writers.mcp([[call(1, 'wipe\u001b[2J')]])));
  expect(stdout).toContain('wipe');
  expect(stdout).not.toContain('\u001b');
});

test.each([
  [['check', 'missing.json'], 'no such file'],
  [['check', 'docs'], 'is a folder'],
  [['check', 'package.json'], 'This is JSON, but'],
  [['check'], 'takes one or more files'],
  [['check', '-', '--fail-on', 'model'], 'takes agent, tool or log'],
  [['check', '-', '--fail-on'], 'takes agent, tool or log'],
  [['check', '-', '--port', '1'], 'takes no --port'],
])('%j exits with 2 and names the cause', (args, cause) => {
  expect(run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test.each([
  [['check', '-', '--jsno'], 'no option called --jsno. check takes --json and --fail-on.'],
  [['check', '-', '--fail-on', 'agnet'], 'agent, tool or log'],
  [['chekc'], 'The commands are export, check, scenario, eval and mcp.'],
])('%j gets one line, with the choices and the way to the help', (args, choices) => {
  const { stderr } = run(args);
  expect(stderr).toContain(choices);
  expect(stderr).toMatch(/^.*--help\.\n$/);
});

test.each([[['table']], [['table', 'refund']]])(
  '%j gives whole addresses, and says once how to serve them',
  (names) => {
    const { stdout } = run(['check', ...names.map(sample)]);
    expect(stdout).toContain('Read why: http://127.0.0.1:4321/lessons/');
    expect(stdout.match(/npx tools-and-evidence/g)).toHaveLength(1);
  },
);

test('with --json a refusal is JSON too', () => {
  const { status, stdout } = run(['check', '-', '--json'], '[{"role": "us');
  expect([status, JSON.parse(stdout)]).toEqual([
    2,
    { ok: false, message: expect.stringContaining('ends early') },
  ]);
});

const sample = (name) => `content/transcripts/${name}.json`;

test('--fail-on agent passes a run whose only findings are a tool’s, and leads with the agent’s', () => {
  const handled = JSON.stringify(writers.mcp([[call(1)], [result(1, 'busy', true)], [call(2)], [result(2)]]));
  expect([[], ['--fail-on', 'agent']].map((flag) => run(['check', '-', ...flag], handled).status)).toEqual([
    1, 0,
  ]);
  const { status, stdout } = run(['check', '--fail-on=agent', sample('table')]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/The agent\n.*Claim after a failure.*The tool\n.*Error result/s);
});

test('several files are summed up by kind, and one that cannot be read hides none of the others', () => {
  const files = ['table', 'refund', 'tickets'].map(sample);
  const { status, stdout } = run(['check', ...files, 'missing.json']);
  expect(status).toBe(2);
  expect(stdout).toMatch(
    /3 files read, with 6 calls.*1 {2}agent {2}claim-after-failure.*2 {2}tool {3}error-result.*missing\.json/s,
  );
  const all = JSON.parse(run(['check', '--json', ...files]).stdout);
  expect(all.files.map(({ path }) => path)).toEqual(files);
  expect(all.kinds).toEqual({ 'claim-after-failure': 1, 'retry-after-timeout': 1, 'error-result': 2 });
});
