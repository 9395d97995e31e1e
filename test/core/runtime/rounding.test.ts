import { expect, it } from 'vitest';
import { createTrial } from '../../../src/core/index.ts';
import { calculate } from '../../../src/core/worlds/arithmetic/calculators.ts';
import { sum } from './calls.ts';

it.each(['calculator', 'backup_calculator'])('%s rounds 6 ÷ 89 once, and the check agrees', (tool) => {
  for (const sign of [1, -1]) {
    const { observation, checks } = createTrial().call(sum('divide', sign * 6, 89, tool));
    expect([observation.value, checks.arithmetic]).toEqual([sign * 0.0674157303370787, 'pass']);
  }
});

it('gives every small quotient to within half of its last digit', () => {
  const off = [];
  for (let a = 1; a < 100; a++) {
    for (let b = 1; b < 100; b++) {
      const [mantissa, exponent] = calculate({ operation: 'divide', a, b })
        .value.toExponential(14)
        .split('e');
      const miss = BigInt(mantissa.replace('.', '')) * BigInt(b) - BigInt(a) * 10n ** BigInt(14 - exponent);
      if (2n * (miss < 0n ? -miss : miss) > b) off.push([a, b]);
    }
  }
  expect(off).toEqual([]);
});
