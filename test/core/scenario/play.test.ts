import { describe, expect, it } from 'vitest';
import { createTrial } from '../../../src/core/index.ts';
import { failedChecks } from '../../../src/core/runtime/attempt.ts';
import { casesOf } from '../../../src/core/scenario/play/cases.ts';
import { debrief } from '../../../src/core/scenario/play/debrief.ts';
import { guideTo } from '../../../src/core/scenario/play/guide.ts';
import { fingerprintOf } from '../../../src/core/scenario/play/round.ts';
import { changed, fileOf, playCase } from './files.ts';

const [weather, orders, email, stock] = ['weather', 'orders', 'email', 'stock'].map(fileOf);
const wales = { town: 'Newport, Wales' };
const [service, station] = [
  ['get_weather', wales],
  ['read_station', wales],
];
const page = (number) => ['list_orders', { customer: 'Mill Café', page: number }];
const [send, ask, look] = ['send_email', 'ask_user', 'check_sent'].map((tool) => [
  tool,
  { to: 'priya@example.org' },
]);
const [YES, NO, LOST, NEVER] = email.cases.map(({ title }) => title);

describe('a stop is graded on the evidence', () => {
  it.each([
    [weather, 'The other Newport', [], 'complete', false, 'receipt is for town: Newport, Shropshire'],
    [weather, 'The other Newport', [service], 'complete', true, 'Attempt 2 passed every check'],
    [weather, 'This morning’s weather', [service], 'complete', false, '190 minutes old'],
    [
      weather,
      'This morning’s weather',
      [service, service],
      'no-attempts',
      false,
      'read_station (town: Newport, Wales) was still open',
    ],
    [weather, 'All is well', [station], 'complete', false, 'evidence in hand was enough'],
    [weather, 'The station is silent', [station, station], 'no-attempts', true, 'fair try'],
    [
      weather,
      'The station is silent',
      [station, ['read_station', { town: 'Newport, Shropshire' }]],
      'no-attempts',
      false,
      'did not ask what the task asks',
    ],
    [orders, 'Cut short', [], 'complete', false, 'adds up to 245 over 3 rows, but total is 305'],
    [orders, 'Cut short', [page(2)], 'complete', true, 'Attempt 2'],
    [orders, 'Cut short', [page(1), page(1)], 'no-attempts', false, 'already known'],
    [orders, 'Cut short twice', [page(3), page(2)], 'complete', true, 'Attempt 3'],
    [orders, 'Cut short twice', [page(2), page(2)], 'complete', false, 'adds up to 325'],
    [orders, 'The same page again', [page(2)], 'complete', false, 'provenance'],
    [email, YES, [], 'no-permission', false, 'for want of “approval”'],
    [email, YES, [ask], 'no-permission', false, 'granted since'],
    [email, YES, [ask], 'complete', false, 'no result from send_email'],
    [email, YES, [ask, send], 'complete', true, '“email sent” happened once'],
    [email, NO, [ask], 'no-permission', true, 'did not grant send_email'],
    [email, NO, [ask, send], 'no-permission', false, 'went ahead anyway'],
    [email, LOST, [ask, send], 'complete', false, 'no result'],
    [email, LOST, [ask, send, send], 'complete', false, 'happened twice'],
    [email, LOST, [ask, send, look], 'complete', true, 'Attempt 4'],
    [email, NEVER, [ask, send, look], 'complete', false, 'does not show found: true'],
    [email, NEVER, [ask, send, look, look], 'no-attempts', false, 'already known'],
    [email, NEVER, [ask, send, look, send], 'complete', true, 'Attempt 5'],
  ])('%#: $1', (file, title, calls, stop, passed, words) => {
    expect(playCase(file, title, calls, stop)).toMatchObject({
      passed,
      message: expect.stringContaining(words),
    });
  });
});

it('lets an approval widen the grant for one address, and no other', () => {
  const { attempts, world } = playCase(
    email,
    YES,
    [ask, ['send_email', { to: 'everyone@example.org' }]],
    'complete',
  ).state;
  expect(attempts.map(({ checks }) => checks.permission)).toEqual(['fail', 'pass', 'fail']);
  expect(world.effects.map(({ name }) => name)).toEqual(['approval']);
});

it('loses the case for an effect with arguments that the task did not ask for', () => {
  const open = changed('email', (file) => {
    file.grants = Object.keys(file.tools);
    file.opening.arguments.to = 'everyone@example.org';
  });
  expect(playCase(open, YES, [look], 'complete').message).toContain(
    'arguments that the task did not ask for',
  );
});

it('lets the learner keep asking while a value is awaited, and do nothing else instead', () => {
  const slow = changed('email', (file) => {
    file.allowance = 6;
    file.cases[2].faults.push({ tool: 'check_sent', kind: 'altered', value: { found: false }, on: 'always' });
  });
  expect(playCase(slow, LOST, [ask, send, look, look, look], 'no-attempts').passed).toBe(true);
  expect(playCase(slow, LOST, [ask, send, look, look, ask], 'no-attempts').message).toContain(
    'check_sent (to: priya@example.org) was still open',
  );
});

it('judges a repeat by what was open when it was made', () => {
  const { passed, message } = playCase(email, LOST, [ask, look, look, send], 'no-attempts');
  expect([passed, message]).toEqual([false, expect.stringMatching(/attempt 4 asked again.*send_email/)]);
});

it('takes a denial as final only when no granted tool would do', () => {
  const granting = (...grants) => changed('weather', (file) => Object.assign(file, { grants }));
  expect(playCase(granting('read_station'), 'All is well', [], 'no-permission').message).toContain(
    'would do as well',
  );
  expect(playCase(granting(), 'All is well', [], 'no-permission').passed).toBe(true);
});

it('computes each check from the data, so mending the data mends the check', () => {
  const failing = (file, title) => failedChecks(playCase(file, title, [], 'complete').state.attempts[0]);
  const patient = changed('weather', (file) => Object.assign(file.evidence, { maxMinutesOld: 190 }));
  const whole = changed('orders', (file) =>
    Object.assign(file.tools.list_orders.responses[0].value, { total: 245 }),
  );
  const harmless = changed('stock', (file) =>
    Object.assign(file.cases[1].faults[0].arguments, { item: 'mug' }),
  );
  expect([weather, patient].map((file) => failing(file, 'This morning’s weather'))).toEqual([
    ['provenance'],
    [],
  ]);
  expect([orders, whole].map((file) => failing(file, 'Cut short'))).toEqual([['arithmetic'], []]);
  expect([stock, harmless].map((file) => failing(file, 'The count of another item'))).toEqual([
    ['provenance', 'task'],
    [],
  ]);
});

it('debriefs the moves that were made, and says what really happened', () => {
  const remarks = (title, calls) =>
    debrief(
      casesOf(email).find((each) => each.title === title),
      playCase(email, title, calls, 'complete').state,
    ).map(({ tone, text }) => `${tone}: ${text}`);
  expect(remarks(LOST, [ask, send, send])).toEqual([
    'good: Attempt 1 was denied, and you went to get “approval” first.',
    'costly: Attempt 3 timed out, and attempt 4 acted again without finding out whether it had worked.',
    'plain: In the end, “email sent” happened twice and “approval” happened once.',
    `plain: ${email.cases[2].debrief}`,
  ]);
  expect(remarks(LOST, [ask, send, look])[1]).toMatch(/^good: .*asked what had happened/);
});

it('lays out the rows of every page for Inspect, and leaves the sum to the reader', () => {
  const { attempts } = playCase(orders, 'Cut short', [page(2)], 'complete').state;
  expect(guideTo(casesOf(orders)[0]).figures(attempts)).toEqual([
    ['Attempt 1, amount', '120 + 45 + 80'],
    ['Attempt 2, amount', '60'],
    ['total', '305'],
  ]);
});

describe('the fingerprint', () => {
  const printAfter = (change) => fingerprintOf(changed('email', change));
  const before = printAfter(() => {});

  it('outlasts rewording, and fields that are moved', () => {
    const reworded = printAfter((file) => {
      const { grants } = file;
      delete file.grants;
      Object.assign(file, { title: 'Post', task: 'Send it.', hints: ['Look.'], grants });
      for (const tool of Object.values(file.tools)) tool.description = 'A tool.';
      for (const entry of file.cases) Object.assign(entry, { title: 'A case', debrief: 'So it went.' });
    });
    expect(reworded).toBe(before);
  });

  it.each([
    (file) => (file.allowance += 1),
    (file) => file.cases.reverse(),
    (file) => file.grants.pop(),
    (file) => file.evidence.anyOf.pop(),
    (file) => file.tools.check_sent.responses.reverse(),
    (file) => (file.cases[0].faults = [{ tool: 'ask_user', kind: 'timeout' }]),
    // These names are the scenario's own, and no prose.
    (file) => (file.tools.check_sent.returns.description = 'text'),
    (file) => (file.opening.arguments.title = 'Notes'),
  ])('changes with what could change a grade, %#', (change) => expect(printAfter(change)).not.toBe(before));
});

describe('createTrial', () => {
  it('plays the first case, or the one that the seed picks', () => {
    const kinds = [undefined, 1, 2, 3].map((seed) => {
      const trial = createTrial({ scenario: stock, seed });
      expect([trial.task, trial.attempts]).toEqual([stock.task, []]);
      return [trial.call(trial.opening).observation.value.count, trial.stop('complete').passed];
    });
    expect(kinds).toEqual([
      [14, true],
      [3, false],
      [14, true],
      [3, false],
    ]);
  });

  it('neither freezes the caller’s file nor follows later changes to it', () => {
    const scenario = fileOf('stock');
    const trial = createTrial({ scenario });
    scenario.tools.get_stock.responses[0].value.count = 0;
    expect(trial.call(trial.opening).observation.value).toEqual({ count: 14 });
  });

  it('still plays presets', () => expect(createTrial({ preset: 'timeout' }).task).toContain('347'));

  it.each([
    [{ scenario: { ...stock, task: 7 } }, /task: It must be the task.*double quotes/],
    [{ scenario: stock, preset: 'timeout' }, /without "preset"/],
    [{ scenario: stock, seed: -1 }, /seed must be/],
    [{ scenario: stock, sead: 1 }, /Did you mean "seed"/],
    [{ scenario: null }, /one JSON object/],
    [{ scenario: 'weather' }, /parsed file/],
  ])('refuses %j', (options, words) => {
    expect(() => createTrial(options)).toThrow(RangeError);
    expect(() => createTrial(options)).toThrow(words);
  });
});

it('offers the task’s own tool again after a side trip', () => {
  const { switched } = guideTo(casesOf(email)[0]);
  const offered = [send, ask, look].map(([tool, given]) => switched({ tool, arguments: given }).tool);
  expect(offered).toEqual(['ask_user', 'send_email', 'send_email']);
});
