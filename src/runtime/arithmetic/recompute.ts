// The `arithmetic` check. It never calls a calculator: a product is rebuilt from place values, and
// the other operations are undone.
import { type Finding, fail, pass, type Receipt } from '../attempt.ts';
import { SAFE_DIGITS } from '../reading/limits.ts';
import { formatNumber } from '../words.ts';
import { type Fraction, magnitude, toAnswer, toFraction } from './fraction.ts';
import { formatSum, type Sum, sumSchema } from './sum.ts';

const plus = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * d + c * b, b * d];
const times = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * c, b * d];
const minus = (left: Fraction, [c, d]: Fraction): Fraction => plus(left, [-c, d]);

/** 28 as 20 and 8. */
export function placeValues(value: number): Fraction[] {
  const [numerator, denominator] = toFraction(value);
  const digits = [...String(magnitude(numerator))];
  const sign = value < 0 ? -1n : 1n;
  return digits
    .map(
      (digit, index): Fraction => [
        sign * BigInt(digit) * 10n ** BigInt(digits.length - 1 - index),
        denominator,
      ],
    )
    .filter(([part]) => part !== 0n);
}

function show(fraction: Fraction): string {
  const answer = toAnswer(fraction);
  return 'refusal' in answer
    ? 'a number past the limits'
    : `${answer.rounded ? 'about ' : ''}${formatNumber(answer.value)}`;
}

/** `gap` is how far the working misses, and `scale` the size that rounding is measured against. */
function work({ operation, a, b }: Sum, value: number): { gap: Fraction; scale: Fraction; working: string } {
  const [left, right, claimed] = [toFraction(a), toFraction(b), toFraction(value)];
  if (operation === 'multiply') {
    const parts = placeValues(b).map((part) => times(left, part));
    const total = parts.reduce(plus, [0n, 1n]);
    const steps =
      parts.length > 1 && parts.length < 5 ? parts.map(show).join(' + ') : formatSum({ operation, a, b });
    return {
      gap: minus(total, claimed),
      scale: claimed,
      working: `By place value, ${steps} = ${show(total)}`,
    };
  }
  const inverse = ({ add: 'subtract', subtract: 'add', divide: 'multiply' } as const)[operation];
  const undone = { add: plus, subtract: minus, multiply: times }[inverse](claimed, right);
  const working = `Working backwards, ${formatSum({ operation: inverse, a: value, b })} = ${show(undone)}`;
  return { gap: minus(undone, left), scale: operation === 'divide' ? left : claimed, working };
}

export function recompute({ request, value, rounded }: Receipt): Finding {
  const sum = sumSchema.parse(request);
  if (sum.operation === 'divide' && sum.b === 0) return fail('No value is right for a division by zero.');
  const { gap, scale, working } = work(sum, Number(value));
  const tolerance = rounded ? magnitude(scale[0]) * gap[1] : 0n;
  const agrees = magnitude(gap[0]) * scale[1] * 10n ** BigInt(SAFE_DIGITS - 1) <= tolerance;
  if (agrees) return pass(`${working}, which agrees${rounded ? ' to within the rounding' : ''}.`);
  return fail(`${working}, not ${formatNumber(sum.operation === 'multiply' ? Number(value) : sum.a)}.`);
}
