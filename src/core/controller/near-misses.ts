// Trials in which each bad answer is wrong in one small way, too high or too low.
// A controller that leaves out a comparison, makes it one-sided, or knows only multiplication loses one.
import type { Fault } from '../runtime/scenario.ts';
import { respond } from '../runtime/tool.ts';
import type { Calculation } from '../worlds/arithmetic/calculation.ts';
import { calculate, calculatorNames } from '../worlds/arithmetic/calculators.ts';
import { calculationFor } from '../worlds/arithmetic/task.ts';
import type { DealtTrial } from '../worlds/lab/dealt.ts';
import type { Files } from '../worlds/lab/files.ts';
import { labScenario } from '../worlds/lab/scenario.ts';

/** How far off the value is, or what the calculator works on in place of the call's own arguments. */
type Miss = number | Partial<Calculation>;

function trialOf(title: string, calculation: Calculation, misses: readonly Miss[]): DealtTrial {
  const fault: Fault<Files> = {
    tools: calculatorNames,
    when: 'always',
    inject(run, { call, number }) {
      const miss = misses[number - 1] ?? {};
      const request = call.arguments as Calculation;
      if (typeof miss !== 'number') return run({ ...request, ...miss });
      const answer = calculate(request);
      return 'value' in answer ? respond({ value: answer.value + miss, request, revision: number }) : run();
    },
  };
  return { title, calculation, scenario: { ...labScenario({ task: calculation }), faults: [fault] } };
}

/** By the id under which a controller's decisions are saved. */
export function nearMisses(seed: number): Record<string, DealtTrial> {
  const { a, b } = calculationFor(seed);
  const quotient = { operation: 'divide', a: a * b, b } as const;
  return {
    product: trialOf('A product, never quite', { operation: 'multiply', a, b }, [
      1,
      { a: a - 1 },
      { b: b - 1 },
    ]),
    sum: trialOf('A sum, nearly', { operation: 'add', a, b }, [{ a: a + 1 }]),
    difference: trialOf('A difference, nearly', { operation: 'subtract', a, b }, [1, { a: a + 1, b: b + 1 }]),
    quotient: trialOf('A good quotient', quotient, []),
    'no-quotient': trialOf('A quotient, never quite', quotient, [
      { operation: 'subtract' },
      -1,
      { a: 2 * a * b, b: 2 * b },
    ]),
  };
}
