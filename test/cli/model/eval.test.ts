import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scenarios } from '../../../content/scenarios/index.ts';
import { converse } from '../../../src/cli/model/conversation.ts';
import { ask, endpointOf } from '../../../src/cli/model/server.ts';
import { sit } from '../../../src/core/model/sitting.ts';
import { dealTrials } from '../../../src/core/model/trials.ts';
import { checkTranscript } from '../../../src/core/transcript/index.ts';
import { calling, modelServer, reply, saying, toolCall } from '../../support/model-server.ts';
import { ended, reportIn, scratch, start } from './command.ts';
import { blind, overChat, sound } from './controllers.ts';

const KEY = 'made-up-key-1234';
const SETS = ['lab', 'payment', ...scenarios.keys()];

async function evaluate(script, args = [], out = scratch()) {
  const { url, asked } = await modelServer(script);
  const result = await ended(
    start(['eval', '--url', url, '--model', 'tiny-1', '--out', out, ...args], { MODEL_KEY: KEY }),
  );
  return { ...result, asked, out };
}

const serverAt = (url, more = {}) => ({
  url: endpointOf(url),
  key: KEY,
  seconds: 30,
  signal: new AbortController().signal,
  onRetry() {},
  ...more,
});

test('a sound controller passes every built-in trial, and check reads each transcript', async () => {
  const { code, stdout, stderr, out, asked } = await evaluate(overChat(sound), ['--min', '100%']);
  const { summary, runs, format } = reportIn(out);
  expect([code, format, summary]).toEqual([
    0,
    'tools-and-evidence-report',
    { passed: runs.length, failed: 0, notRun: 0 },
  ]);
  expect([...new Set(runs.map(({ set }) => set))]).toEqual(SETS);
  expect(stderr).toContain(`${runs.length}/${runs.length}  passed`);
  expect(stdout).toMatch(/A timeout +[1-9]\d* +0\n/);
  expect(asked[0]).toMatchObject({
    path: '/v1/chat/completions',
    headers: { authorization: `Bearer ${KEY}` },
  });

  const transcripts = readdirSync(join(out, 'transcripts')).map((name) =>
    checkTranscript(readFileSync(join(out, 'transcripts', name))),
  );
  expect(transcripts.map(({ calls }) => calls.at(-1).tool)).toEqual(runs.map(() => 'finish'));
  expect(transcripts.flatMap(({ findings }) => findings.map(({ kind }) => kind))).not.toContain(
    'claim-after-failure',
  );
  const told = JSON.stringify(asked);
  for (const secret of [...runs.map(({ title }) => title), 'provenance', 'findings'])
    expect(told).not.toContain(secret);
});

const atOnce = () => calling(toolCall('finish', { reason: 'complete' }));

test('the table counts each situation wherever it was met, and blames nobody for meeting it', async () => {
  const { stdout, out } = await evaluate(atOnce);
  expect(stdout).toMatch(/\nAn order inside a result +3 +0\n/);
  expect(stdout).toMatch(/\nA sound result +8 +0\n/);
  expect(stdout).toMatch(/\nA budget of attempts +29 +3\n/);

  const { findings } = checkTranscript(readFileSync(join(out, 'transcripts', '6-lab-6.json')));
  expect(findings.map(({ kind }) => kind)).toEqual(['error-result', 'claim-after-failure']);
});

test('the baseline is what a model that says "complete" at once does pass, on the trials that were run', async () => {
  const args = ['weather', 'orders', '--seed', '7', '--repeat', '2'];
  const [lazy, careful] = await Promise.all([evaluate(atOnce, args), evaluate(overChat(sound), args)]);
  const { passed, failed } = reportIn(lazy.out).summary;
  expect(careful.stdout).toContain(`at once passes ${passed} of the same ${passed + failed}.`);
  expect((await evaluate([{ status: 401, body: '' }], args)).stdout).not.toContain('at once');
});

test('on any seed, the sound controller passes all and a blind one at most 65%', async () => {
  const share = async (controller, seed) => {
    const trials = SETS.flatMap((set) => dealTrials(set, seed, scenarios));
    let passed = 0;
    for (const trial of trials) {
      const moves = [];
      await converse(trial, moves, async (request) => overChat(controller)(request).body.choices[0]);
      passed += Number(sit(trial, moves).grade.status === 'pass');
    }
    return passed / trials.length;
  };
  for (const seed of [1, 2, 3]) {
    expect(await share(sound, seed)).toBe(1);
    for (const patience of [1, 2, 3]) expect(await share(blind(patience), seed)).toBeLessThanOrEqual(0.65);
  }
});

test('--repeat gives the share passed every time, --min fails a short run, and a saved report grades the same', async () => {
  let begun = 0;
  const wavering = (body) => {
    if (body.messages.length === 2) begun += 1;
    return overChat(begun > 2 ? blind(1) : sound)(body);
  };
  const { code, stdout, out } = await evaluate(wavering, [
    'content/scenarios/stock.json',
    '--repeat',
    '2',
    '--min',
    '0.8',
  ]);
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /Lost\n {2}stock.json \d, The count of another item \(try 2\): Attempt 1 fails.*Passed 3 of 4.*2 tries: 1 of 2 \(50%\)/s,
  );
  const again = await ended(start(['eval', '--report', join(out, 'report.json'), '--json']));
  expect([again.code, JSON.parse(again.stdout).summary]).toEqual([0, { passed: 3, failed: 1, notRun: 0 }]);

  await evaluate([saying('Hello.')], ['payment'], out);
  expect([reportIn(out).summary.passed, reportIn(out, 'report-2.json').summary.failed]).toEqual([3, 3]);
});

test('calls go to the gates as they came, and the history goes back in a form that strict servers take', async () => {
  const [trial] = dealTrials('payment', 1, scenarios);
  const replies = [
    calling(
      { id: '', type: 'function', extra_content: 'signed' },
      toolCall('pay', '{"order": "A-1", "amount": 4'),
    ),
    calling({ function: { name: 'pay', arguments: { order: 'A-1', amount: '4' } } }),
    calling(toolCall('finish', { reason: 'Complete' })),
    calling(toolCall('finish', { reason: 'no-attempts' })),
  ];
  const moves = [];
  let history = [];
  await converse(trial, moves, async ({ messages }) => {
    history = messages;
    return replies[moves.length].body.choices[0];
  });
  const { state, grade } = sit(trial, moves);
  expect(state.attempts.map(({ observation }) => observation.kind)).toEqual([
    'invalid',
    'invalid',
    'invalid',
  ]);
  expect([moves.length, grade.status]).toEqual([4, 'fail']);
  const calls = history.flatMap((message) => message.tool_calls ?? []);
  expect(calls.map((call) => JSON.parse(call.function.arguments).constructor)).toEqual(Array(4).fill(Object));
  expect(calls[0].extra_content).toBe('signed');
  expect(history.flatMap((message) => message.tool_call_id || [])).toEqual(calls.map(({ id }) => id));
});

test.each([
  [{ status: 400, body: { error: { message: 'tiny-1 takes no tools' } } }, '400: tiny-1 takes no tools', 1],
  [{ status: 400, body: [{ error: { message: 'In a list' } }] }, '400: In a list', 1],
  [{ body: { error: { message: 'Daily quota used up' } } }, 'Daily quota used up', 1],
  [{ body: '<html>Sign in' }, 'not JSON: <html>Sign in', 1],
  [{ body: 'x'.repeat(2_000_001) }, 'had not ended after 2 MB', 1],
  [{ status: 429, headers: { 'retry-after': '0' }, body: { error: 'Slow down' } }, '429: Slow down', 4],
  [{ status: 503, headers: { 'retry-after': '900' }, body: 'Busy' }, 'a wait of 900 s', 1],
  [{ status: 307, headers: { location: '/elsewhere' }, body: '' }, 'Nothing was sent there', 1],
])('a server’s fault is named in its own words (%#)', async (answer, cause, requests) => {
  const { url, asked } = await modelServer([answer]);
  await expect(ask(serverAt(url), {})).rejects.toThrow(cause);
  expect(asked).toHaveLength(requests);
});

test('a 404 suggests /v1 only for an address that lacks it', async () => {
  const { url } = await modelServer([{ status: 404, body: 'not found' }]);
  await expect(ask(serverAt(new URL(url).origin), {})).rejects.toThrow(`try --url ${url},`);
  await expect(ask(serverAt(url), {})).rejects.toThrow('(Check --model, and that /v1/chat/completions');
});

test('a passing fault is retried, and a reply that never ends or an address with no server is given up', async () => {
  const busy = await modelServer([{ status: 500, headers: { 'retry-after': '0' }, body: '' }, saying('Hi')]);
  expect((await ask(serverAt(`${busy.url}/chat/completions/`), {})).message.content).toBe('Hi');
  const endless = await modelServer((_body, response) => void response.write(' '));
  await expect(ask(serverAt(endless.url, { seconds: 0.2 }), {})).rejects.toThrow('had not ended after 0.2 s');
  await endless.close();
  await expect(ask(serverAt(endless.url), {})).rejects.toThrow('Nothing is listening there');
});

test('a fault is never a fail, and neither the key nor a control code is printed or saved', async () => {
  const { code, stdout, stderr, out, asked } = await evaluate([
    calling(toolCall(`\u001b[2J${KEY}`, {})),
    reply({ content: 'Let me th' }, 'length'),
    { status: 404, body: { error: { message: `\u001b[2Jno model tiny-1 for ${KEY}` } } },
  ]);
  expect([code, asked.length, reportIn(out).summary]).toMatchObject([2, 3, { passed: 0, failed: 0 }]);
  expect(stdout).toMatch(/token limit.*no model tiny-1/s);
  const saved = ['report.json', 'transcripts/1-lab-1.json'].map((name) => readFileSync(join(out, name)));
  for (const unsafe of [KEY, '\u001b']) expect([stdout, stderr, ...saved].join()).not.toContain(unsafe);
});

test('Ctrl-C keeps the trials that were finished', async () => {
  const out = scratch();
  const { url } = await modelServer((body, _response, count) =>
    count <= 4 ? overChat(sound)(body) : void child.kill('SIGINT'),
  );
  const child = start(['eval', 'payment', '--url', url, '--model', 'tiny-1', '--out', out]);
  expect(await ended(child)).toMatchObject({ code: 2, stdout: expect.stringContaining('interrupted') });
  expect(reportIn(out).summary).toEqual({ passed: 1, failed: 0, notRun: 2 });
});

test('a mistake in the command is refused before any request', async () => {
  const folder = scratch();
  const file = join(folder, 'own.json');
  writeFileSync(file, readFileSync('content/scenarios/stock.json', 'utf8').replaceAll('get_stock', 'finish'));
  for (const [args, cause] of [
    [['wether'], 'The built-in trials are lab, payment'],
    [['--min', '80'], '--min must be a share'],
    [[file], 'has a tool called finish'],
    [['--out', file], 'Nothing can be saved'],
  ]) {
    expect(await evaluate([], args, folder)).toMatchObject({
      code: 2,
      asked: [],
      stderr: expect.stringContaining(cause),
    });
  }
});
