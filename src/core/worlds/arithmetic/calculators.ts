// Two calculators that share no arithmetic, so a fault in one says nothing about the other.
import * as z from 'zod/mini';
import { receiptSchema, respond, type Tool, toolError } from '../../runtime/tool.ts';
import { type Calculation, calculationSchema, formatCalculation } from './calculation.ts';
import { type Answer, type Fraction, magnitude, toAnswer, toFraction } from './fraction.ts';
import { recompute } from './recompute.ts';

interface Route {
  plus(left: bigint, right: bigint): bigint;
  times(left: bigint, right: bigint): bigint;
}

const direct: Route = { plus: (left, right) => left + right, times: (left, right) => left * right };

/** As a circuit does it: adding by carrying bits, multiplying by doubling and halving. */
const binary: Route = {
  plus(left, right) {
    // A fixed width lets the carry of a negative number run off the end.
    const width = (magnitude(left) | magnitude(right)).toString(2).length + 2;
    let [total, carry] = [left, right];
    while (carry !== 0n) [total, carry] = [total ^ carry, BigInt.asUintN(width, (total & carry) << 1n)];
    return BigInt.asIntN(width, total);
  },
  times(left, right) {
    let total = 0n;
    let doubled = right < 0n ? -left : left;
    for (let halved = magnitude(right); halved > 0n; halved >>= 1n, doubled <<= 1n) {
      if (halved & 1n) total = binary.plus(total, doubled);
    }
    return total;
  },
};

function exactly({ operation, a, b }: Calculation, { plus, times }: Route): Fraction {
  const [[aTop, aBottom], [bTop, bBottom]] = [toFraction(a), toFraction(b)];
  switch (operation) {
    case 'add':
      return [plus(times(aTop, bBottom), times(bTop, aBottom)), times(aBottom, bBottom)];
    case 'subtract':
      return [plus(times(aTop, bBottom), times(-bTop, aBottom)), times(aBottom, bBottom)];
    case 'multiply':
      return [times(aTop, bTop), times(aBottom, bBottom)];
    case 'divide':
      return [times(b < 0 ? -aTop : aTop, bBottom), times(aBottom, magnitude(bTop))];
  }
}

export function calculate(calculation: Calculation, route: Route = direct): Answer {
  if (calculation.operation === 'divide' && calculation.b === 0)
    return { problem: 'Division by zero has no answer.' };
  return toAnswer(exactly(calculation, route));
}

const output = receiptSchema(z.number(), calculationSchema);

function calculatorBy<World>(route: Route, name: string, description: string): Tool<World, Calculation> {
  return {
    name,
    description,
    input: calculationSchema,
    output,
    recompute,
    summarise: formatCalculation,
    run(request, _world, revision) {
      const answer = calculate(request, route);
      return 'problem' in answer ? toolError(answer.problem) : respond({ ...answer, request, revision });
    },
  };
}

export function calculators<World>(): [Tool<World, Calculation>, Tool<World, Calculation>] {
  return [
    calculatorBy(direct, 'calculator', 'Adds, subtracts, multiplies or divides two numbers.'),
    calculatorBy(binary, 'backup_calculator', 'Takes the same arguments as calculator, and works in binary.'),
  ];
}

export const calculatorNames = ['calculator', 'backup_calculator'] as const;
