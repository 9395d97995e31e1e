import { expect, test } from 'vitest';
import { work as lab } from '../../../components/widgets/controller-lab/work.ts';
import { work as payment } from '../../../components/widgets/payment-retry/work.ts';
import { work as scenario } from '../../../components/widgets/scenario-lab/work.ts';
import { scenarios } from '../../../content/scenarios/index.ts';
import { readReport } from '../../../src/core/model/read-report.ts';
import { RULES } from '../../../src/core/model/trials.ts';
import firstFormat from './fixtures/report-1.json' with { type: 'json' };

/** The fixture is a scripted run of stock.json: one trial passed, and one lost. */
const read = (change = {}) =>
  readReport(JSON.stringify({ ...firstFormat, rules: RULES, ...change }), scenarios);
const allPassed = firstFormat.runs.map((run) => ({ ...run, status: 'pass' }));

test('a report of the first format opens with its score', () => {
  expect(readReport(JSON.stringify(firstFormat), scenarios).summary).toEqual({
    passed: 1,
    failed: 1,
    notRun: 0,
  });
  expect(read().notes).toEqual([]);
});

test('the moves make the grade, whatever the file says of them', () => {
  const { summary, notes } = read({ runs: allPassed, summary: { passed: 2, failed: 0, notRun: 0 } });
  expect([summary.passed, notes]).toEqual([1, [expect.stringContaining('another grade')]]);
  expect(read({ runs: allPassed.map((run) => ({ ...run, moves: [] })) }).summary.notRun).toBe(2);
});

test.each([
  [{ rules: RULES - 1 }, 'other rules'],
  [{ rules: RULES + 1 }, 'other rules'],
  [{ seed: 2 }, 'since changed'],
  [{ scenarios: {} }, 'since changed'],
  [
    { scenarios: { 'stock.json': { ...firstFormat.scenarios['stock.json'], allowance: 4 } } },
    'since changed',
  ],
])('with %j it is a record that says so, and is not graded again', (change, note) => {
  const { runs, summary, notes } = read({ ...change, runs: allPassed });
  expect([summary.passed, runs.filter(({ replay }) => replay), notes]).toEqual([
    2,
    [],
    [expect.stringContaining(note)],
  ]);
});

test('a file that is no sound report is refused, with the cause', () => {
  expect(read({ version: 2 })).toContain('newer release');
  expect(read({ format: 'other' })).toContain('not a report');
  expect(read({ runs: [{ ...firstFormat.runs[0], moves: 7 }] })).toMatch(/damaged.*moves/);
  expect(read({ scenarios: { own: { version: 1 } } })).toMatch(/damaged, in its scenario "own"/);
  expect(readReport(JSON.stringify(firstFormat).slice(0, 200), scenarios)).toContain('cut short');
});

test('the report’s rules are raised whenever those of a reader’s round are', () => {
  const names = [
    lab.rules({ preset: 'mystery' }),
    payment.rules({}),
    scenario.rules({ scenario: 'weather' }).replace(/ of .*/, ''),
  ];
  expect([RULES, ...names]).toEqual([3, 'mystery 3', 'payment 2', 'scenario 3']);
});
