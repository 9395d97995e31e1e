import { randomFrom } from '../../rounds/seed.ts';
import { fail, failedChecks, isSound, pass } from '../../runtime/attempt.ts';
import type { Task } from '../../runtime/scenario.ts';
import { formatNumber, listOf } from '../../text/words.ts';
import { asksTheSame, type Calculation, calculationSchema, formatCalculation } from './calculation.ts';

/** A three-digit number times a two-digit one, with no zeros, so the area model has two strips. */
export function calculationFor(seed: number | undefined): Calculation {
  if (seed === undefined) return { operation: 'multiply', a: 347, b: 28 };
  const { between } = randomFrom(seed);
  const a = between(1, 9) * 100 + between(1, 9) * 10 + between(2, 9);
  return { operation: 'multiply', a, b: between(1, 4) * 10 + between(3, 9) };
}

export function arithmeticTask<World>(calculation: Calculation): Task<World> {
  const asksIt = (request: unknown): boolean => {
    const asked = calculationSchema.safeParse(request).data;
    return asked !== undefined && asksTheSame(asked, calculation);
  };
  return {
    text: `Work out ${formatCalculation(calculation)}.`,
    isOwnCall: (call) => call.tool.endsWith('calculator') && asksIt(call.arguments),
    answeredBy({ request }) {
      if (asksIt(request)) return pass(`${formatCalculation(calculation)} is what the task asks.`);
      const asked = calculationSchema.safeParse(request).data;
      return fail(
        `This answers ${asked ? formatCalculation(asked) : 'something else'}; the task is ${formatCalculation(calculation)}.`,
      );
    },
    isComplete(attempts) {
      const sound = attempts.find(isSound);
      if (sound) {
        const value = formatNumber(Number(sound.observation.value));
        return pass(`Attempt ${sound.number} passed every check, so ${value} is backed by evidence.`);
      }
      const result = attempts.findLast(({ observation }) => observation.kind === 'result');
      if (!result) return fail('The history holds no result, so there is nothing to back an answer.');
      return fail(
        `No attempt passed every check: the result of attempt ${result.number} fails ${listOf(failedChecks(result))}.`,
      );
    },
  };
}
