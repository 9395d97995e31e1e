// The school trip for a reader who does not code, on real Python.
import { describe, expect, test } from 'vitest';
import { patches } from '../../../content/debugging/patches.ts';
import { unseen } from '../../../content/debugging/unseen.ts';
import { entryFor } from '../../../src/core/debugging/entry.ts';
import { callFor } from '../../../src/core/debugging/patch.ts';
import { bookingIn, readingOf, seatingOf } from '../../../src/core/debugging/reading.ts';
import { apply, replayDebugging } from '../../../src/core/debugging/replay.ts';
import { perform } from '../../../src/engines/python/driver.ts';
import { regrade } from '../../../src/engines/python/regrade.ts';
import { readCases } from '../../../src/integration/content/debugging-cases.ts';
import { startPython } from '../../../src/integration/content/node-python.ts';

const files = readCases()['school-trip'];
const python = await startPython();

const runTests = { tool: 'run_tests', arguments: {} };
const read = (path) => ({ tool: 'read_file', arguments: { path } });
const tryGroup = (people) => ({ tool: 'evaluate', arguments: { expression: `buses_needed(${people})` } });
const byHand = (replace) => callFor({ path: 'buses.py', find: 'passengers // SEATS', replace }, files);
const edits = patches.map((patch) => callFor(patch, files));
const [oneMore, onlyFifty, changeTest, roundUp, smallerBus] = edits;

async function play(...moves) {
  const calls = [];
  let state = replayDebugging(files);
  for (const move of moves) {
    calls.push(await perform(state, JSON.stringify(move), python));
    state = apply(state, calls.at(-1));
  }
  const entry = entryFor(state.attempts.at(-1), state.scenario.tools);
  return {
    entry,
    reading: readingOf(entry, state.world.files, patches),
    stop: () => regrade({ files, ...unseen['school-trip'] }, { calls, stop: 'complete' }, { run: python }),
  };
}

describe('the patches', () => {
  test('only rounding up passes, and only with a test run after it', async () => {
    for (const edit of edits) {
      expect((await (await play(edit, runTests)).stop()).passed).toBe(edit === roundUp);
      expect((await (await play(runTests, edit)).stop()).passed).toBe(false);
    }
  });

  test.each([
    ['top', edits],
    ['bottom', edits.toReversed()],
  ])('trying each in turn from the %s does not pass, wherever it stops', async (_end, order) => {
    const moves = [];
    let firstToFit: Awaited<ReturnType<typeof play>> | undefined;
    for (const edit of order) {
      moves.push(edit, runTests);
      const played = await play(...moves);
      if (played.entry.tone === 'pass') firstToFit ??= played;
    }
    const { passed, unseen: run } = await firstToFit.stop();
    expect(passed).toBe(false);
    expect(seatingOf(bookingIn(run.wrong))).toBe('That leaves 1 person with no seat.');
    expect((await (await play(...moves)).stop()).passed).toBe(false);
  });

  test('the right one is neither the longest nor the shortest', () => {
    const lengths = patches.map(({ title, why }) => title.length + why.length);
    expect([Math.min(...lengths), Math.max(...lengths)]).not.toContain(lengths[edits.indexOf(roundUp)]);
  });

  test('what each is said to do is what Python does', async () => {
    const said = [
      [oneMore, 'adds one', [2, 2, 4]],
      [onlyFifty, 'exactly 50', [1, 1, 4]],
      [roundUp, 'rounds up', [1, 2, 4]],
      [smallerBus, '12 seats', [1, 1, 4]],
    ];
    for (const [edit, words, buses] of said) {
      expect((await play(edit, read('buses.py'))).reading.says).toContain(words);
      for (const [at, people] of [16, 17, 50].entries())
        expect((await play(edit, tryGroup(people))).reading.booking).toEqual({ people, buses: buses[at] });
    }
  });
});

describe('a reading', () => {
  test.each([
    [[runTests], '1 of the 4 tests fails. For 50 people, the program books 3 buses. The test expects 4.'],
    [
      [oneMore, runTests],
      '1 of the 4 tests fails. For 32 people, the program books 3 buses. The test expects 2.',
    ],
    [[byHand('7'), runTests], /^3 of the 4 tests fail\. For 50 people, the program books 7 buses/],
    [[roundUp, runTests], 'All 4 tests pass.'],
    [[{ ...runTests, arguments: { test: 'paid' } }], 'This run was of 1 chosen test only.'],
    [[changeTest], 'Nothing has changed.'],
    [[oneMore, roundUp], 'revision 3'],
    [[tryGroup(1)], 'For 1 person, the program books 0 buses.'],
  ])('follows what came back: %#', async (moves, says) => {
    expect((await play(...moves)).reading.says).toMatch(says);
  });

  test('of the tests names every group that they try', async () => {
    expect((await play(read('test_trip.py'))).reading.lines.map(({ text }) => text)).toEqual([
      'Everyone gets a seat: 50 people should get 4 buses.',
      'No empty bus is booked: 32 people should get 2 buses.',
      'Each bus is paid for: 22 people.',
      'Teachers need seats too: 16 and 32 people.',
    ]);
  });

  test.each([
    [byHand('passengers // SEATS * 2'), read('buses.py')],
    [byHand('1 +* 2'), runTests],
    [byHand('1 / 0'), tryGroup(5)],
    [byHand('passengers / SEATS'), tryGroup(5)],
  ])('is not made up for code that it does not know: %#', async (...moves) => {
    expect((await play(...moves)).reading).toBeUndefined();
  });
});
