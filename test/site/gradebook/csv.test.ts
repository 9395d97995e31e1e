import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { columnsOf } from '../../../src/site/gradebook/export/columns.ts';
import { writeCsv } from '../../../src/site/gradebook/export/csv.ts';
import { separatorFor } from '../../../src/site/gradebook/export/separator.ts';
import { remarksOn } from '../../../src/site/gradebook/marking/remarks.ts';
import { pointsIn, totalRule } from '../../../src/site/work/total.ts';
import { handIn, outline } from './course.ts';
import { answers, CELLS, debugging, round } from './students.ts';

function csvOf(entries, separator = ',', counted = pointsIn(outline)) {
  const handIns = [handIn(entries)];
  return writeCsv(
    { handIns, columns: columnsOf(outline), counted: new Set(counted), remarks: remarksOn(handIns) },
    separator,
  );
}

/** Gives the value under the first heading that starts so. */
function rowOf(entries, separator = ',', counted = undefined) {
  const { data, errors } = Papa.parse(csvOf(entries, separator, counted), {
    delimiter: separator,
    skipEmptyLines: true,
  });
  expect([errors, data.length, data[1].length]).toEqual([[], 2, data[0].length]);
  return (start) => data[1][data[0].findIndex((heading) => heading.startsWith(start))];
}

const allRight = answers((right) => [right, right]);

it('counts five cells and five sets of questions, a point each', () => {
  const shorts = columnsOf(outline).flatMap(({ id, short }) => (pointsIn(outline).includes(id) ? short : []));
  expect(shorts.join(' ')).toBe('Q1 Q2 3.1 Q3 4.1 4.2 4.3 Q4 5.1 Q5');
  expect(totalRule(outline)).toMatch(/^Cells 3.1, 4.1, 4.2, 4.3 and 5.1 are worth one point each/);
  const entries = { ...allRight, ...round('A', CELLS.payment, true), ...round('A', CELLS.mystery, true) };
  expect(['Total', '4.2', '4.6', '2.1'].map(rowOf(entries))).toEqual(['60', '100', '100', 'not played']);
  expect(handIn(entries).review.total).toBeCloseTo(6 / 10);
  expect(rowOf(entries, ',', [CELLS.mystery, CELLS.judge])('Total')).toBe('50');
});

it('marks questions on their first tries', () => {
  expect(['Total', 'Q1 ', 'Q1.1'].map(rowOf(answers((right, wrong) => [wrong, right])))).toEqual([
    '0',
    '0',
    'right later',
  ]);
});

it.each([
  ['not rerun', debugging('0')],
  ['not read', { [`cell:${CELLS.debug}`]: { plan: 'lost' } }],
])('never gives a 0 for what was %s', (word, entries) => {
  const row = rowOf({ ...allRight, ...entries });
  expect(['5.1', 'Total', 'At least', 'At most'].map(row)).toEqual([word, word, '50', '60']);
  expect(row('Notes').toLowerCase()).toContain(`5.1: ${word}.`);
});

it('takes a round of an edited scenario for one under earlier rules', () => {
  const entries = round('A', CELLS.weather, true);
  const { kept } = entries[`cell:${CELLS.weather}`];
  Object.assign(kept, { rules: `${kept.rules}0`, report: { done: true, score: 1, summary: '' } });
  expect(rowOf(entries)('3.2')).toBe('earlier rules');
});

it.each(['=1+1', '+A1', '-2', '@SUM(A1)', '＝1', '=A1\n&B1'])('keeps %j as text', (text) => {
  const row = rowOf({ student: { name: text }, ...debugging('0', text) });
  expect([row('Student'), row('Plan')]).toEqual([`'${text}`, `'${text}`]);
});

it.each([',', ';'])('changes no other text, with %s between the fields', (separator) => {
  for (const name of [
    'Zoë “Z” O’Brien',
    'Ng, "Al";=1\r\n=2',
    '李雷',
    '0042',
    '1E5',
    '3-4',
    '1234567890123456789',
  ])
    expect(rowOf({ student: { name } }, separator)('Student')).toBe(name);
  expect(rowOf(debugging('0', ' \t=1'), separator)('Plan')).toBe("' \t=1");
});

it('is written as Excel expects', () => {
  expect(csvOf({})).toMatch(/^\ufeff"Student",[^\n]*\r\n[^\n]*\r\n$/);
  expect(rowOf(debugging('0', 'a'.repeat(40_000)))('Plan').length).toBeLessThan(32_768);
  expect(['en-GB', 'de', 'pt-BR', 'ja'].map(separatorFor)).toEqual([',', ';', ';', ',']);
});
