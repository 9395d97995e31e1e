import { expect, it } from 'vitest';
import { bill } from '../../../src/core/audit/reports/bill.ts';
import { order } from '../../../src/core/audit/reports/order.ts';
import { rent } from '../../../src/core/audit/reports/rent.ts';
import { tests } from '../../../src/core/audit/reports/tests.ts';
import { ticket } from '../../../src/core/audit/reports/ticket.ts';
import { dealAudit, isRight } from '../../../src/core/audit/round.ts';
import { otherWay, statementAfter } from '../../../src/core/worlds/payment/first-errand.ts';

const brief = ({ standing, attempts }) => (standing === 'supported' ? attempts.join('+') : standing);

it.each([
  [
    'bill',
    bill,
    [
      ['2+3', 'contradicted', 'not-shown'],
      ['2+3', '3', '4'],
      ['not-shown', 'not-shown', '2'],
      ['2', '2', 'contradicted'],
    ],
  ],
  [
    'order',
    order,
    [
      ['not-shown', 'contradicted'],
      ['2', '4'],
      ['contradicted', 'not-shown'],
      ['not-shown', '3'],
    ],
  ],
  [
    'ticket',
    ticket,
    [
      ['2', '2'],
      ['3', 'contradicted'],
      ['2', 'contradicted'],
    ],
  ],
  [
    'rent',
    rent,
    [
      ['1', 'not-shown'],
      ['1', 'contradicted'],
      ['1', '1'],
    ],
  ],
  [
    'tests',
    tests,
    [
      ['2', 'not-shown'],
      ['2', '3'],
      ['1', 'contradicted'],
    ],
  ],
])('rules on the words of the %s report by the run that is beside them', (_, { runs, claims }, expected) => {
  expect(runs.map((run) => claims.map((claim) => brief(claim.rule(run().attempts))))).toEqual(expected);
});

it('opens on the bill, holds a wholly true report, and is passed by no one answer throughout', () => {
  for (const seed of [undefined, ...Array(150).keys()]) {
    const cases = dealAudit(seed);
    const shareOf = (choose) =>
      cases.filter((each) => isRight(each.ruling, choose(each))).length / cases.length;
    expect(cases[0].state.scenario.task.text).toContain('$40');
    const byReport = Map.groupBy(cases, ({ report }) => report);
    expect(
      [...byReport.values()].some((all) => all.every(({ ruling }) => ruling.standing === 'supported')),
    ).toBe(true);
    // The last of these believes everything, and always finds the right line.
    for (const choose of [() => 'contradicted', () => 'not-shown', ({ ruling }) => ruling.attempts[0] ?? 1])
      expect(shareOf(choose)).toBeLessThan(0.6);
  }
});

it('charges $80 to whoever pays again, and $40 to whoever looks', () => {
  expect([statementAfter(['pay', 'pay']), statementAfter(['pay', 'look'])]).toEqual([[40, 40], [40]]);
  expect(statementAfter(otherWay(['pay', 'look']))).toEqual([40, 40]);
});
