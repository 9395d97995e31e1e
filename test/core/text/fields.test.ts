import { expect, it } from 'vitest';
import { fromFields } from '../../../src/core/describe/fields.ts';
import { readJson } from '../../../src/core/text/read-json.ts';

const order = { name: 'order', typed: 'A-17', holds: 'text' };
const messagesFor = (typed) => {
  const amount = { name: 'amount', typed, holds: 'number' };
  return [
    [order, amount],
    [amount, order],
  ].map((fields) => readJson(fromFields({ tool: 'pay', fields })).message);
};

it.each(['40,00', '1,000', '1 000', '1.000,50', '$40', '40 €', '40.', '.5', '040', '−40', '4O', 'forty'])(
  'tells someone who typed %s as a number about that field',
  (typed) => {
    for (const message of messagesFor(typed)) {
      expect(message).toContain(`The field amount holds ${typed}, which cannot be read as a number.`);
      expect(message).not.toMatch(/line|column|JSON/i);
    }
  },
);

it('says which field is empty', () => {
  for (const message of messagesFor('')) expect(message).toMatch(/^The field amount is empty/);
});

it('does not blame a sound field for a slip after it', () => {
  expect(readJson('{\n  "a": 40\n  "b": 2\n}').message).toMatch(/^Line 3, column 3: expected a comma/);
});
