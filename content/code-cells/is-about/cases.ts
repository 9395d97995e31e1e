import type { Cases } from '../../../src/core/exercises/cells/definition.ts';

export const cases: Cases = ({ a, b }) => {
  const task = { operation: 'multiply', a, b } as const;
  const difference = { ...task, operation: 'subtract' } as const;
  return {
    kind: 'receipts',
    inputs: ['task', 'call', 'receipt'],
    checks: ['provenance', 'task'],
    cases: [
      { title: 'An old receipt', task, request: { a: a + 27 } },
      { title: 'The wrong operation', task, call: { operation: 'add' } },
      { title: 'A slip in the first number', task, call: { a: a + 10 } },
      { title: 'A slip in the second number', task, call: { b: b + 1 } },
      { title: 'The right product of other factors', task: { ...task, b: b * 2 }, request: { a: a * 2, b } },
      { title: 'A subtraction the wrong way round', task: difference, call: { a: b, b: a } },
      { title: 'The task’s receipt, for another call', task, call: { operation: 'add' }, request: task },
      { title: 'A first number that is too low', task, call: { a: a - 1 } },
      { title: 'A second number that is too low', task, call: { b: b - 1 } },
      { title: 'Another wrong operation', task, call: { operation: 'subtract' } },
      // In these the receipt answers the task, so only the call gives it away.
      ...[{ operation: 'subtract' } as const, { a: a + 1 }, { a: a - 1 }, { b: b + 1 }, { b: b - 1 }].map(
        (call) => ({
          title: 'The task’s receipt, for another call',
          task,
          call,
          request: task,
        }),
      ),
      { title: 'The right request, with a wrong value', task, value: a * b - 100 },
      { title: 'A good subtraction', task: difference },
      { title: 'A good sum', task: { ...task, operation: 'add' } },
      { title: 'A good quotient', task: { operation: 'divide', a: a * b, b } },
      { title: 'A good product with zero', task: { ...task, b: 0 } },
      { title: 'A good product of two equal numbers', task: { ...task, b: a } },
      { title: 'A good receipt', task },
    ],
  };
};
