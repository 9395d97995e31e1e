import { afterEach, describe, expect, it, vi } from 'vitest';
import { solution } from '../../../content/controller/solution.ts';
import { countPassed, replayRun } from '../../../src/core/controller/score.ts';
import { languages, nameIn } from '../../../src/core/exercises/language.ts';
import { LIMITS } from '../../../src/engines/halt.ts';
import { supervise } from '../../../src/engines/supervisor.ts';
import { engineFor, runJob } from '../../support/engines.ts';

const control = (language, text) =>
  runJob(language, {
    exercise: 'controller',
    name: nameIn(language, 'nextMove'),
    sources: [{ text }],
    seed: 1,
  });
const move = (language, body) =>
  control(
    language,
    language === 'python'
      ? `def next_move(task, history):\n    ${body}`
      : `function nextMove() {\n${body}\n}`,
  );
const evaluate = (expression) => runJob('python', { files: {}, expression });

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe.each(languages)('in %s', (language) => {
  it('the reference controller passes everything, even when every look at the clock takes a minute', async () => {
    await control(language, '');
    let now = 0;
    for (const clock of [performance, Date]) vi.spyOn(clock, 'now').mockImplementation(() => (now += 60_000));
    const { score } = await control(language, solution[language]);
    expect(countPassed(replayRun({ ...score, code: 0 }))).toBe(30);
  });

  it.each([
    ['time', 'for (;;);', 'while True: pass'],
    ['output', 'for (;;) console.log("again");', 'while True: print("again")'],
    ['recursion', 'return [nextMove()];', 'return [next_move(task, history)]'],
  ])('code that meets the limit on %s gets no score', async (cause, javascript, python) => {
    const reply = await move(language, { javascript, python }[language]);
    expect(reply).toMatchObject({ kind: 'halt', cause });
    expect(reply.isStalled).toBeUndefined();
    expect(reply.place.line).toBe(2);
  });

  it('a loop that only calls the runtime is ended too', async () => {
    const text = {
      javascript: 'function agent() { for (;;) runtime({}); }',
      python: 'def agent(task):\n  while True: runtime({})',
    };
    const grading = { kind: 'loop', presets: ['success'] };
    const job = { exercise: 'cell', grading, name: 'agent', sources: [{ text: text[language] }], seed: 1 };
    expect(await runJob(language, job)).toMatchObject({ kind: 'halt', cause: 'time' });
  });
});

describe('Python', () => {
  it.each([
    ['return task["nope"]', "KeyError: 'nope'", 2],
    ['return (]', 'SyntaxError', 2],
    ['return {1}', 'not JSON serializable', undefined],
    ['raise SystemExit', 'SystemExit', 2],
    ['pass', 'returned no move', undefined],
  ])('names the mistake in %s', async (body, message, line) => {
    const [{ fault }] = replayRun({ ...(await move('python', body)).score, code: 0 });
    expect([fault.message, fault.line]).toEqual([expect.stringContaining(message), line]);
  });

  it('keeps no module, patch or file from one run to the next', async () => {
    const litter =
      'import os, json; json.mark = 1; os.makedirs("/tmp/a/b"); open("/tmp/a/b/c", "w").close(); open("/dev/shm/d", "w").close(); os.chdir("/tmp/a")';
    expect(await move('python', litter)).toMatchObject({ kind: 'graded', spent: false });
    const left = await evaluate(
      'import os, json; hasattr(json, "mark"), os.listdir("/tmp"), os.listdir("/dev/shm")',
    );
    expect(left).toMatchObject({ output: "(False, [], ['tmp'])", spent: false });
  });

  it('counts files towards its memory, written or only sized', async () => {
    const python = await engineFor('python');
    const grow = (how) => python({ files: {}, expression: `with open("/tmp/large", "wb") as file: ${how}` });
    const written = (megabytes) => `[file.write(bytes(2 ** 20)) for _ in range(${megabytes})]`;
    // Together these pass the limit, so each run has to start from nothing.
    for (let run = 0; run < 3; run++) expect(grow(written(48)).kind).toBe('value');
    for (const how of [written(128), 'file.truncate(2 ** 30)', 'file.seek(2 ** 30); file.write(b"x")'])
      expect(grow(how)).toMatchObject({ kind: 'halt', cause: 'memory' });
  });
});

describe('the clock', () => {
  async function startSlowJob() {
    vi.useFakeTimers();
    const port = { addEventListener() {}, postMessage() {} };
    const engine = supervise(async () => ({ port, terminate() {} }));
    const reply = engine.run({}, new AbortController().signal);
    await vi.advanceTimersByTimeAsync(0);
    port.onmessage({ data: { ready: true } });
    return { port, reply };
  }

  it('lets a run take any time while it shows progress', async () => {
    const { port, reply } = await startSlowJob();
    for (let trial = 0; trial < 20; trial++) {
      await vi.advanceTimersByTimeAsync(LIMITS.silenceMs - 500);
      port.onmessage({ data: null });
    }
    port.onmessage({ data: { kind: 'graded' } });
    expect(await reply).toEqual({ kind: 'graded' });
  });

  it('ends a silent one, and does not blame the code alone', async () => {
    const { reply } = await startSlowJob();
    await vi.advanceTimersByTimeAsync(LIMITS.silenceMs);
    expect(await reply).toMatchObject({
      isStalled: true,
      message: expect.stringContaining('If this device is busy'),
    });
  });
});
