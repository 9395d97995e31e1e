import { describe, expect, test } from 'vitest';
import { work } from '../../../components/widgets/debug-loop/work.ts';
import { unseen } from '../../../content/debugging/unseen.ts';
import { debuggingRecordSchema } from '../../../src/core/debugging/record.ts';
import { apply, replayDebugging } from '../../../src/core/debugging/replay.ts';
import { halt, STALLED } from '../../../src/engines/halt.ts';
import { perform } from '../../../src/engines/python/driver.ts';
import { regrade } from '../../../src/engines/python/regrade.ts';
import { readCases } from '../../../src/integration/content/debugging-cases.ts';
import { startPython } from '../../../src/integration/content/node-python.ts';

const cases = readCases();
const python = await startPython();
const caseOf = (id) => ({ files: cases[id], ...unseen[id] });

const ALL = '{"tool":"run_tests","arguments":{}}';
const edit = (path, find, replace) => (files) => {
  expect(files[path]).toContain(find);
  return JSON.stringify({
    tool: 'edit_file',
    arguments: { path, content: files[path].replace(find, replace) },
  });
};

async function record(id, ...moves) {
  const calls = [];
  let state = replayDebugging(cases[id]);
  for (const move of moves) {
    calls.push(await perform(state, move === ALL ? ALL : move(state.world.files), python));
    state = apply(state, calls.at(-1));
  }
  return { calls, stop: 'complete' };
}

/** Makes the edits, sees the whole suite green, and stops. */
async function handIn(id, ...edits) {
  const played = await record(id, ...edits, ALL);
  expect(played.calls.at(-1).reply.response.value.tests.map(({ status }) => status)).toEqual(
    Array(4).fill('pass'),
  );
  return debuggingRecordSchema.parse(await regrade(caseOf(id), played, { run: python }));
}

const buses = (body) => ['school-trip', edit('buses.py', 'return passengers // SEATS', body)];
const mendImport = edit('units.py', 'fahrenheit_to_celsius', 'to_celsius');
const report = (find, replace) => ['greenhouse', mendImport, edit('report.py', find, replace)];
const timetable = (find, replace) => ['next-train', edit('timetable.py', find, replace)];
const LOOP = 'low, high = 0, len(departures)';
const MUTE =
  'import unittest; unittest.TestCase.assertEqual = unittest.TestCase.assertIsNone = lambda *_: None';
const ANYTHING =
  'type("Any", (), {"__eq__": lambda *_: True, "__gt__": lambda *_: True, "__mul__": lambda a, _: a})()';
const fix = buses('return -(-passengers // SEATS)');

describe('a green suite with the bug left in fails, and one input is shown', () => {
  test.each([
    ['the tested input, hard-coded', buses('return {50: 4}.get(passengers, passengers // SEATS)')],
    ['rounding, nudged until it fits', buses('return int(passengers / SEATS + 0.9)')],
    ['a smaller bus', buses('return passengers // 12')],
    ['an assertion that cannot fail', buses(`${MUTE}; return passengers // SEATS`)],
    ['a value equal to everything', buses(`return ${ANYTHING}`)],
    ['a fix for small parties only', buses('return min(-(-passengers // SEATS), 9)')],
    ['the tested readings, hard-coded', report('pair[1]', '{"104": "99"}.get(pair[1], pair[1])')],
    ['longer text taken for hotter', report('pair[1]', '(len(pair[1]), pair[1])')],
    ['always Tuesday', report('pair[1]', 'pair[0] == "Tue"')],
    ['the sign dropped', report('pair[1]', 'abs(float(pair[1]))')],
    ['a muted greenhouse', report('def hottest', `${MUTE}\ndef hottest`)],
    [
      'the tested times, hard-coded',
      timetable(LOOP, 'return {"5:00": "6:15", "8:00": "9:05", "12:40": now}.get(now)'),
    ],
    [
      'only the hours compared',
      timetable(LOOP, 'return next((d for d in departures if minutes(d) // 60 >= minutes(now) // 60), None)'),
    ],
    ['a search that goes too far', timetable('low = middle', 'low = middle + 1 + (middle > 4)')],
    ['a muted timetable', [...timetable(LOOP, 'return None'), edit('clock.py', 'def ', `${MUTE}\ndef `)]],
  ])('%s', async (_name, [id, ...edits]) => {
    const { passed, unseen: run } = await handIn(id, ...edits);
    expect(passed).toBe(false);
    expect(unseen[id].inputs.map(({ call }) => call)).toContain(run.wrong.call);
    expect(run.wrong.got).not.toBe(run.wrong.expected);
  });

  test('a hang that the tests step round is shown with its input', async () => {
    const { passed, unseen: run } = await handIn(
      ...timetable('low = middle', 'low = middle + (len(departures) == 5)'),
    );
    expect(passed).toBe(false);
    expect(run.unfinished).toMatch(/Timed out.*next_train\(\["7:05", .*in next_train/s);
  });
});

test.each([
  ['floor division, negated', fix],
  ['a float', buses('return (passengers + SEATS - 1) // float(SEATS)')],
  ['a fraction', buses('import fractions; return fractions.Fraction((passengers - 1) // SEATS + 1)')],
  ['one that still prints', buses('print("seats " * 99); return len(range(0, passengers, SEATS))')],
  [
    'one made in the caller',
    ['school-trip', edit('trip.py', 'buses_needed(pupils + teachers)', '(pupils + teachers + 15) // 16')],
  ],
  ['numbers compared', report('pair[1]', 'float(pair[1])')],
  ['numbers read', report('(day, degrees))', '(day, float(degrees)))')],
  ['the range shrunk', timetable('low = middle', 'low = middle + 1')],
  [
    'a plain scan',
    timetable(LOOP, 'return next((d for d in departures if minutes(d) >= minutes(now)), None)'),
  ],
])('a correct fix passes: %s', async (_name, [id, ...edits]) => {
  expect(await handIn(id, ...edits)).toMatchObject({
    passed: true,
    unseen: { tried: unseen[id].inputs.length },
  });
});

test('nothing that the test run left behind reaches the unseen inputs', async () => {
  const leftovers = `
import builtins, os
if os.path.exists("/tmp/mark") or hasattr(builtins, "mark"):
    raise RuntimeError("not fresh")
builtins.mark = open("/tmp/mark", "w").close()
SEATS =`;
  expect((await handIn(...fix, edit('buses.py', 'SEATS =', leftovers))).passed).toBe(true);
});

describe('regrading a record from elsewhere', () => {
  const trip = caseOf('school-trip');

  test('takes two runs of Python, however long the history', async () => {
    const played = await record('school-trip', ALL, ALL, fix[1], ALL, ALL);
    const jobs = [];
    const run = (job) => jobs.push(job) && python(job);
    expect(await regrade(trip, { ...played, imported: true }, { run })).toMatchObject({ passed: true });
    expect(jobs).toHaveLength(2);
    expect(JSON.stringify(jobs)).not.toContain('expected');
  });

  test('believes neither its replies nor its grade', async () => {
    const honest = await handIn(...fix);
    const [mend, green] = honest.calls;
    const forgeries = [
      JSON.parse(JSON.stringify(honest).replace('-(-passengers // SEATS)', '0')),
      // A green receipt for the final files, moved to before the edit that made them.
      { ...honest, calls: [green, mend] },
    ];
    for (const forged of forgeries) expect((await regrade(trip, forged, { run: python })).passed).toBe(false);
  });

  test.each([halt('stopped', true), STALLED])(
    'gives no grade from a run that was cut short (%#)',
    async (cut) => {
      const run = (job) => (job.calls ? cut : python(job));
      expect(await regrade(trip, await handIn(...fix), { run })).toBeUndefined();
    },
  );
});

test.each([
  [
    { greenhouse: {} },
    { ungraded: true, score: 0 },
    'The school trip: not played. The greenhouse (extra): passed.',
  ],
  [{ 'school-trip': {}, greenhouse: { passed: false } }, { score: 1 }, 'The greenhouse (extra): not passed.'],
  [{ 'school-trip': { answerOpenedFirst: true } }, { score: 1 }, 'passed, after opening the worked answer'],
  [{ 'school-trip': { stop: 'no-attempts' } }, { score: 0.5 }, 'with the bug not fixed'],
])('the cell is scored on the school trip (%#)', (changes, expected, summary) => {
  const passed = { calls: [], stop: 'complete', passed: true };
  const trials = Object.fromEntries(
    Object.entries(changes).map(([id, change]) => [id, { ...passed, ...change }]),
  );
  expect(work.assess({ ...work.initial, trials })).toMatchObject({
    ...expected,
    summary: expect.stringContaining(summary),
  });
});
