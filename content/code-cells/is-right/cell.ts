import type { CodeCell } from '../../../src/core/exercises/cells/definition.ts';

export const isRight: CodeCell = {
  id: 'one-complete-call/code',
  name: 'isRight',
  brief:
    'Say whether a receipt’s value is right for its own request. Do not take the tool’s word: work it out again, or undo the operation.',
  starter: {
    javascript: `function isRight(receipt) {
  const { value, request } = receipt;
  const { operation, a, b } = request;
  if (operation === 'add') return value - b === a;
  // To do: subtract, multiply, divide.
  return true;
}`,
    python: `def is_right(receipt):
    value, request = receipt["value"], receipt["request"]
    a, b = request["a"], request["b"]
    if request["operation"] == "add":
        return value - b == a
    # To do: subtract, multiply, divide.
    return True`,
  },
  hints: [
    'Each operation has an opposite. If a − b is the value, then the value plus b has to be a.',
    'A product divided by b gives a again, unless b is 0. What does the product have to be then?',
  ],
  cases: () => import('./cases.ts'),
  solution: () => import('./solution.ts'),
};
