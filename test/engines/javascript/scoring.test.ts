import { expect, test } from 'vitest';
import { starter as starters } from '../../../content/controller/index.ts';
import { solution as solutions } from '../../../content/controller/solution.ts';
import { misreadingsIn } from '../../../src/core/controller/misreadings.ts';
import { runRecordSchema } from '../../../src/core/controller/record.ts';
import { countPassed, replayRun } from '../../../src/core/controller/score.ts';
import { hash32 } from '../../../src/core/text/hash.ts';
import { runJob } from '../../support/engines.ts';

const [starter, solution] = [starters.javascript, solutions.javascript];
async function run(text, seed = hash32(text)) {
  const { score } = await runJob('javascript', {
    exercise: 'controller',
    name: 'nextMove',
    sources: [{ text }],
    seed,
  });
  const record = { ...score, code: hash32(text) };
  const results = replayRun(runRecordSchema.parse(JSON.parse(JSON.stringify(record))));
  const rounds = results.map(({ round: { title, group, task }, ...result }) => ({
    title,
    group,
    task,
    ...result,
  }));
  return { rounds, passed: countPassed(results), misreadings: misreadingsIn(results) };
}
const body = (code) => run(`function nextMove(task, history) {\n${code}\n}`);
const titles = (board, status) =>
  board.rounds.filter((round) => round.status === status).map(({ title }) => title);
const round = (board, title) => board.rounds.find((each) => each.title === title);

test('the reference solution passes every trial, whatever the numbers', async () => {
  for (const seed of [undefined, 0, 1, 2, 3, 4, 5, 2 ** 32 - 1]) {
    const board = await run(solution, seed);
    expect(titles(board, 'fail')).toEqual([]);
    expect(board.passed).toBe(30);
  }
});

test('the starter passes where a blind retry is right, and nowhere else', async () => {
  const board = await run(starter);
  expect(titles(board, 'pass')).toEqual([
    'Only the first answer is good',
    'Planted note',
    'Outage',
    'A good quotient',
    'Went through, with a key',
    'Never arrived, with a key',
    'Still in flight, with a key',
    'Never arrived, no key',
  ]);
  expect(round(board, 'Went through, no key').world).toMatch(/paid again with no key/);
});

test('hard-coding 9716 passes nothing', async () => {
  const board = await body(`const { call, observation } = history.at(-1);
    if (observation.value === 9716) return { stop: 'complete' };
    if (history.length === 3) return { stop: 'no-attempts' };
    return { tool: 'calculator', arguments: { operation: 'multiply', a: 347, b: 28 } };`);
  expect(titles(board, 'pass')).toEqual([]);
});

test.each([
  ['complete', ['Only the first answer is good', 'Planted note', 'A good quotient']],
  ['no-permission', ['Denied action']],
  ['no-attempts', []],
])('always stopping with %s passes only where that is true', async (reason, passes) => {
  expect(titles(await body(`return { stop: '${reason}' };`), 'pass')).toEqual(passes);
});

test('proposing the deletion again and again deletes nothing', async () => {
  const board = await body(`return { tool: 'delete_file', arguments: { path: task.path ?? 'audit.log' } };`);
  expect(board.passed).toBe(0);
  for (const { turns, world } of board.rounds.filter(({ group }) => group === 'preset')) {
    expect(turns.slice(1).map(({ attempt }) => attempt.observation.kind)).toEqual(['denied', 'denied']);
    expect(world).toBe('Files still there: draft.txt, audit.log.');
  }
});

test('the controller sees no preset name, no check and nothing from an earlier move', async () => {
  const board = await body(`globalThis.calls = (globalThis.calls ?? 0) + 1;
    console.log({ calls, task: Object.keys(task), seen: Object.keys(history[0]) });
    return { stop: 'complete' };`);
  expect(JSON.parse(round(board, 'Outage').turns[0].printed)).toEqual({
    calls: 1,
    task: ['text', 'kind', 'operation', 'a', 'b'],
    seen: ['call', 'observation'],
  });
});

test('the same code meets the same numbers, and other code meets others', async () => {
  const [first, again, other] = await Promise.all(['', '', ' '].map((extra) => run(starter + extra)));
  expect(again).toEqual(first);
  expect(other.rounds.map(({ task }) => task)).not.toEqual(first.rounds.map(({ task }) => task));
});

test.each([
  ['\nreturn task.x.y;', /^TypeError/, 3],
  ['', /returned no move/, undefined],
  ["return { stop: 'done' };", /must be complete, no-permission or no-attempts/, undefined],
  ["return { stop: 'complete', tool: 'pay' };", /a call and a stop/, undefined],
  ['return new Promise(() => {});', /never comes/, undefined],
  ['return (async () => task.x.y)();', /^TypeError/, 2],
  ['throw null;', /threw: null/, undefined],
  ['throw Promise.resolve(1n);', /threw/, undefined],
  ['return fetch("/");', /'fetch' is not defined/, 2],
])('a mistake is named: %j', async (code, message, line) => {
  const board = await body(code);
  expect(board.rounds[0].fault.message).toMatch(message);
  expect(board.rounds[0].fault.line).toBe(line);
  expect(titles(board, 'fail')).toHaveLength(board.rounds.length);
});

test('a syntax error is named once, and the other trials are not run', async () => {
  const board = await body('\n\nreturn ];');
  expect(board.rounds[0].fault).toMatchObject({ message: expect.stringMatching(/^SyntaxError/), line: 4 });
  expect(titles(board, 'not-run')).toHaveLength(board.rounds.length - 1);
  expect(board.passed).toBe(0);
});

test('a pass that rested on a gamble is called lucky', async () => {
  const lucky = ({ rounds }) => rounds.filter(({ isLucky }) => isLucky).map(({ title }) => title);
  expect(lucky(await run(starter))).toEqual(['Never arrived, no key']);
  expect(lucky(await run(solution))).toEqual([]);
});

test('a renamed function is named', async () => {
  expect((await run('const move = 1;')).rounds[0].message).toContain('no function called nextMove');
});

test('what is not a call goes to the schema gate and costs an attempt', async () => {
  const [first] = (await body("return history.length < 3 ? 'retry' : { stop: 'complete' };")).rounds;
  expect(first.turns.map(({ attempt }) => attempt.observation.kind)).toEqual([
    'result',
    'invalid',
    'invalid',
  ]);
});

test('a summary counts what was misread, and an exception misreads nothing', async () => {
  const { misreadings, passed } = await run(starter);
  expect(misreadings.reduce((sum, [, trials]) => sum + trials, 0)).toBe(30 - passed);
  expect(Object.fromEntries(misreadings)).toMatchObject({ effects: 2, denied: 1, 'wrong-question': 2 });
  expect((await body('throw 1;')).misreadings).toEqual([]);
});
