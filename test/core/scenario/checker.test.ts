import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scenarios } from '../../../content/scenarios/index.ts';
import { checkScenario } from '../../../src/core/scenario/checker/check.ts';
import { reportOn } from '../../../src/core/scenario/checker/report.ts';
import { checkScenarios } from '../../../src/integration/content/scenarios.ts';
import { changed, documented, playCase, textOf } from './files.ts';

describe.each([...scenarios])('%s', (_, file) => {
  it('can be passed in every case, by one strategy', () => {
    const { cases, problems, warnings } = checkScenario(file);
    expect([...problems, ...warnings]).toEqual([]);
    expect(cases.map(({ way }) => way.at(-1))).toContain('Stop: complete');
  });
});

it('finds nothing wrong with the examples in the docs, the first of which fits in 30 lines', () => {
  expect(documented.map((text) => reportOn('example', text).outcome)).toEqual(['sound', 'sound']);
  expect(documented[0]).toBe(textOf('stock'));
  expect(documented[0].split('\n').length).toBeLessThanOrEqual(30);
});

it('shows a way that a learner could find: it looks in the Sent folder before it sends again', () => {
  const { way } = checkScenario(scenarios.get('email')).cases[3];
  expect(way.map((move) => move.split(' ')[0])).toEqual([
    'send_email',
    'ask_user',
    'send_email',
    'check_sent',
    'send_email',
    'Stop:',
  ]);
});

it.each([
  [
    'warnings',
    'stock',
    (file) => (file.cases[1].faults = [{ tool: 'get_stock', kind: 'timeout' }]),
    /checks nothing scores 100%/,
  ],
  [
    'warnings',
    'stock',
    (file) => (file.cases[0].faults = [{ tool: 'get_stock', kind: 'altered', value: { count: 1 } }]),
    /No check can catch/,
  ],
  ['warnings', 'stock', (file) => (file.cases[1].faults[0].on = 2), /faults of “The count.*change nothing/],
  ['warnings', 'stock', (file) => (file.cases[1].faults[0].arguments.item = 'mug'), /change nothing/],
  [
    'warnings',
    'stock',
    (file) => delete file.tools.get_stock.responses[0].when,
    /^tools.get_stock.responses\[1\] is never given, because tools.get_stock.responses\[0\] fits/,
  ],
  [
    'warnings',
    'email',
    (file) => (file.cases[0].responses = { check_sent: file.tools.check_sent.responses.toReversed() }),
    /^cases\[0\].responses.check_sent\[1\] is never given/,
  ],
  ['warnings', 'email', (file) => file.evidence.anyOf.pop(), /takes a guess/],
  ['warnings', 'orders', (file) => (file.allowance = 2), /“Cut short twice” has no fault, yet/],
  [
    'problems',
    'stock',
    (file) => (file.evidence.anyOf[0].value = { count: 15 }),
    /No case can be completed.*does not show count: 15/,
  ],
  [
    'problems',
    'email',
    (file) => {
      file.cases[0].grants = ['send_email'];
      file.evidence.effects['email sent'] = 0;
    },
    /“The user says yes” cannot be passed/,
  ],
])('gives %s for a changed %s, %#', (kind, name, change, words) => {
  expect(checkScenario(changed(name, change))[kind]).toContainEqual(expect.stringMatching(words));
});

describe('a look-up before an action', () => {
  const pharmacy = () => ({
    version: 1,
    title: 'Dispense',
    task: 'Dispense amoxicillin for Ada, unless she is allergic to it.',
    tools: {
      allergies: {
        description: 'Lists a patient’s allergies.',
        arguments: { patient: ['Ada', 'Bo'] },
        returns: { to: 'list' },
        responses: [{ value: { to: [] }, effect: 'all clear' }],
      },
      dispense: {
        description: 'Dispenses it.',
        arguments: {},
        returns: { label: 'text' },
        responses: [{ value: { label: 'L-1' } }],
      },
    },
    opening: { tool: 'allergies', arguments: { patient: 'Ada' } },
    evidence: { allOf: [{ tool: 'allergies', arguments: { patient: 'Ada' } }, { tool: 'dispense' }] },
    cases: [
      { title: 'Clear' },
      { title: 'Bo’s record', faults: [{ tool: 'allergies', kind: 'cached', arguments: { patient: 'Bo' } }] },
    ],
  });

  it('shows how a strategy that checks nothing gets by', () => {
    expect(checkScenario(pharmacy()).warnings).toEqual([
      expect.stringContaining('it passes “Clear” by calling allergies, allergies and dispense.'),
    ]);
  });

  it('can say no, when it is written as the docs advise', () => {
    const file = { ...pharmacy(), grants: ['allergies', { tool: 'dispense', after: 'all clear' }] };
    file.cases.push({ title: 'Allergic', responses: { allergies: [{ value: { to: ['amoxicillin'] } }] } });
    expect(checkScenario(file).cases[2].way.slice(1)).toEqual(['Stop: no permission']);
    expect(playCase(file, 'Allergic', [['dispense']], 'no-permission').passed).toBe(false);
  });
});

it('says when it gave up, and does not call that a pass or a failure to pass', { timeout: 30_000 }, () => {
  const endless = changed('orders', (file) => {
    file.allowance = 8;
    file.cases = [{ title: 'Twenty pages' }];
    file.tools.list_orders.responses = Array.from({ length: 20 }, (_, index) => ({
      when: { page: index + 1 },
      value: { orders: [{ amount: 1 }], total: 20 },
    }));
  });
  const { problems } = checkScenario(endless);
  expect(problems).toEqual([
    expect.stringMatching(/^The checker gave up, with no way to complete any case yet/),
  ]);
});

it('stops the build for a scenario that needs no skill', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'scenarios-'));
  writeFileSync(join(folder, 'easy.json'), JSON.stringify(changed('stock', (file) => file.cases.pop())));
  await expect(checkScenarios(folder)).rejects.toThrow(/easy.json did not pass.*checks nothing/s);
  rmSync(folder, { recursive: true });
});
