import type { Cases } from '../../../src/core/exercises/cells/definition.ts';

export const cases: Cases = ({ a, b }) => {
  const product = { operation: 'multiply', a, b } as const;
  const sum = { operation: 'add', a, b } as const;
  const difference = { operation: 'subtract', a, b } as const;
  const quotient = { operation: 'divide', a: a * b, b } as const;
  return {
    kind: 'receipts',
    inputs: ['receipt'],
    checks: ['arithmetic'],
    cases: [
      { title: 'A product that is out by 100', task: product, value: a * b - 100 },
      { title: 'A product that is out by 1', task: product, value: a * b + 1 },
      { title: 'A product that is out by a half', task: product, value: a * b + 0.5 },
      { title: 'A product with the wrong sign', task: product, value: -a * b },
      { title: 'A true sum', task: sum },
      { title: 'A sum that is too low', task: sum, value: a + b - 10 },
      { title: 'A sum that is too high', task: sum, value: a + b + 1 },
      { title: 'A true difference', task: difference },
      { title: 'A true difference below zero', task: { ...difference, a: b, b: a } },
      { title: 'A difference with the wrong sign', task: difference, value: b - a },
      { title: 'A difference that is too high', task: difference, value: a - b + 1 },
      { title: 'A true quotient', task: quotient },
      { title: 'A quotient that is too high', task: quotient, value: a + 1 },
      { title: 'A true quotient with a fraction', task: { ...quotient, a: 4 * a + 1, b: 4 } },
      { title: 'A quotient that has lost its fraction', task: { ...quotient, a: 4 * a + 1, b: 4 }, value: a },
      { title: 'A true product with zero', task: { ...product, b: 0 } },
      { title: 'A wrong product with zero', task: { ...product, b: 0 }, value: a },
      { title: 'A negative product with zero', task: { ...product, b: 0 }, value: -1 },
      { title: 'Zero for a product that is not', task: product, value: 0 },
      { title: 'A true product below zero', task: { ...product, b: -b } },
      { title: 'A true product', task: product },
    ],
  };
};
