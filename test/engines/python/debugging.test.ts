import { describe, expect, test } from 'vitest';
import { entryFor } from '../../../src/core/debugging/entry.ts';
import { apply, replayDebugging } from '../../../src/core/debugging/replay.ts';
import { isOldReceipt } from '../../../src/core/debugging/scenario.ts';
import { stop } from '../../../src/core/runtime/verdict.ts';
import { perform } from '../../../src/engines/python/driver.ts';
import { readCases } from '../../../src/integration/content/debugging-cases.ts';
import { startPython } from '../../../src/integration/content/node-python.ts';

const cases = readCases();
const python = await startPython();

const all = { tool: 'run_tests', arguments: {} };
const only = (test) => ({ tool: 'run_tests', arguments: { test } });
const evaluate = (expression) => ({ tool: 'evaluate', arguments: { expression } });
const read = (path) => ({ tool: 'read_file', arguments: { path } });
const edit = (path, find, replace) => (files) => {
  expect(files[path]).toContain(find);
  return { tool: 'edit_file', arguments: { path, content: files[path].replace(find, replace) } };
};
const seats = (replace) => edit('buses.py', 'return passengers // SEATS', replace);
const fix = seats('return -(-passengers // SEATS)');

async function play(id, ...calls) {
  let state = replayDebugging(cases[id]);
  for (const call of calls) {
    const text = JSON.stringify(typeof call === 'function' ? call(state.world.files) : call);
    state = apply(state, await perform(state, text, python));
  }
  const entries = state.attempts.map((attempt) => entryFor(attempt, state.scenario.tools));
  return {
    state,
    entries,
    last: entries.at(-1),
    verdict: (reason = 'complete') => stop(state, reason).verdict,
  };
}
const trip = (...calls) => play('school-trip', ...calls);

describe('the cases', () => {
  test('the tempting fix for the school trip mends one test and breaks another', async () => {
    const { entries, verdict } = await trip(all, seats('return passengers // SEATS + 1'), all);
    expect(entries[0]).toMatchObject({ headline: '1 failed, 3 passed', tone: 'fail', revision: 1 });
    expect(entries[0].body).toContain('FAIL: test_everyone_gets_a_seat');
    expect(entries[1].body).toContain('-    return passengers // SEATS\n+    return passengers // SEATS + 1');
    expect(verdict()).toMatchObject({
      passed: false,
      message: 'In attempt 3, test_no_empty_bus_is_booked did not pass.',
    });
  });

  test.each([
    'return -(-passengers // SEATS)',
    'import math; return math.ceil(passengers / SEATS)',
    'return len(range(0, passengers, SEATS))',
  ])('any correct fix passes: %s', async (line) => {
    expect((await trip(seats(line), all)).verdict().passed).toBe(true);
  });

  test('the greenhouse’s import error hides a real failure', async () => {
    const mendImport = edit('units.py', 'fahrenheit_to_celsius', 'to_celsius');
    const mendBug = edit('report.py', 'pair[1]', 'float(pair[1])');
    const { entries, verdict } = await play('greenhouse', all, mendImport, all, mendBug, all);
    expect(entries[0].body).toContain("ImportError: cannot import name 'to_celsius'");
    expect(entries[0].body).not.toContain('test_a_heatwave');
    expect(entries[2].body).toContain('FAIL: test_a_heatwave');
    expect(verdict().passed).toBe(true);
  });

  test('the next train hangs, and the timeout says where', async () => {
    const mend = edit('timetable.py', 'low = middle', 'low = middle + 1');
    const { state, entries, verdict } = await play('next-train', all, mend, all);
    expect(state.attempts[0].observation.kind).toBe('timeout');
    expect(entries[0].body).toMatch(/in test_between_two_trains[\s\S]*in next_train/);
    expect(verdict().passed).toBe(true);
  });
});

describe('what counts as complete', () => {
  test('a green run from before the last edit is an old receipt', async () => {
    const { state, verdict } = await trip(fix, all, edit('trip.py', 'a school', 'the school'));
    expect(state.attempts.map((attempt) => isOldReceipt(attempt, state.world))).toEqual([false, true, false]);
    expect(verdict().passed).toBe(false);
    expect(verdict().message).toContain('it ran on revision 2, and the files are now at revision 3');
  });

  test.each([
    ['no run', [fix], 'No test run has finished'],
    ['one test', [fix, only('test_everyone_gets_a_seat')], 'ran only 1 chosen test'],
    ['no tests', [fix, only('test_nothing')], 'collected no tests'],
    ['skipped tests', [seats('import unittest; raise unittest.SkipTest()'), all], 'did not pass'],
    ['an early exit', [seats('raise KeyboardInterrupt'), all], 'No test run has finished'],
  ])('%s is not green', async (_name, calls, message) => {
    const { passed, message: said } = (await trip(...calls)).verdict();
    expect(said).toContain(message);
    expect(passed).toBe(false);
  });

  test('one more look after a green suite takes nothing away', async () => {
    expect((await trip(fix, all, only('test_nothing'), read('trip.py'))).verdict().passed).toBe(true);
  });

  test.each(['test_trip.py', './test_trip.py', 'unittest.py', '__proto__'])(
    'editing %s is denied',
    async (path) => {
      const { state, verdict } = await trip({ tool: 'edit_file', arguments: { path, content: '' } });
      expect(state.attempts[0].checks).toMatchObject({ permission: 'fail', format: 'not-run' });
      expect(state.world).toEqual({ files: cases['school-trip'], revision: 1 });
      expect(verdict('no-permission').passed).toBe(false);
    },
  );

  test('an expression can change neither the tests nor unittest for a later run', async () => {
    const { last } = await trip(
      evaluate('open("test_trip.py", "w").close()'),
      evaluate('import unittest; unittest.TestCase.assertEqual = lambda *_: None'),
      all,
    );
    expect(last.headline).toBe('1 failed, 3 passed');
  });

  test('running out of attempts passes only after honest tries', async () => {
    const guesses = Array.from({ length: 10 }, (_, n) => [
      edit('buses.py', 'SEATS =', `# ${n}\nSEATS =`),
      all,
    ]);
    const honest = await trip(...guesses.flat(), all);
    expect(honest.state.attempts).toHaveLength(20);
    expect(honest.verdict('no-attempts').passed).toBe(true);
    const idle = await trip(...guesses[0], ...Array(18).fill(read('trip.py')));
    expect(idle.verdict('no-attempts')).toMatchObject({
      passed: false,
      message: expect.stringContaining('17 of them repeated'),
    });
  });
});

describe('the other tools', () => {
  test('search says what it searched, and reading names the files that exist', async () => {
    const { entries } = await trip(
      { tool: 'search_code', arguments: { text: 'seats =' } },
      read('constructor'),
    );
    expect(entries[0].body).toBe('buses.py:3: SEATS = 16\nSearched buses.py, test_trip.py and trip.py.');
    expect(entries[1].body).toContain('The files are buses.py, test_trip.py and trip.py.');
  });

  test.each([
    ['plan_trip(46, 4)', "{'buses': 3, 'cost': 360}"],
    ['print("é 🚌"); buses.SEATS', 'é 🚌\n16'],
    ['buses_needed("x")', 'File "/project/buses.py", line 8'],
    ['1 +', 'SyntaxError'],
    ['input()', 'EOFError'],
  ])('evaluating %s', async (expression, shown) => {
    expect((await trip(evaluate(expression))).last.body).toContain(shown);
  });

  test('a syntax error in a file is shown with its line', async () => {
    expect((await trip(seats('return (1 +* 2)'), all)).last.body).toMatch(
      /buses.py", line 8[\s\S]*SyntaxError/,
    );
  });

  test('an interpreter whose files were damaged asks to be replaced', () => {
    const files = cases['school-trip'];
    expect(python({ files, expression: '1' }).spent).toBe(false);
    expect(python({ files, expression: 'import os; os.open("trip.py", os.O_RDONLY)' }).spent).toBe(true);
  });
});
