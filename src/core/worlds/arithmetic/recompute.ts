// The `arithmetic` check: is the value right for the receipt's own request?
//
// It never calls a calculator, because a broken one would only agree with itself. It takes another route:
//   a product is rebuilt from place values   347 × 28 = 347 × 20 + 347 × 8
//   anything else is undone                  if 347 + 28 = 375, then 375 − 28 must give 347 back
// The working is done in exact fractions, so that the check brings no error of its own.
import { type Finding, fail, pass, type Receipt } from '../../runtime/attempt.ts';
import { formatNumber } from '../../text/words.ts';
import { type Calculation, calculationSchema, formatCalculation } from './calculation.ts';
import {
  type Fraction,
  formatFraction,
  isZero,
  minus,
  plus,
  roundsAway,
  times,
  toFraction,
  ZERO,
} from './fraction.ts';
import { placeValues } from './place-values.ts';

/** Where the other route arrived, and where it should have. */
interface Working {
  readonly found: Fraction;
  readonly expected: number;
  readonly steps: string;
}

/** More parts than this would make the sentence too long to read. */
const MOST_PARTS_SHOWN = 4;

function byPlaceValue(product: Calculation, value: number): Working {
  const parts = placeValues(product.b).map((part) => times(toFraction(product.a), part));
  const isWorthShowing = parts.length > 1 && parts.length <= MOST_PARTS_SHOWN;
  const shown = isWorthShowing ? parts.map(formatFraction).join(' + ') : formatCalculation(product);
  return { found: parts.reduce(plus, ZERO), expected: value, steps: `By place value, ${shown}` };
}

const UNDO = {
  add: { operation: 'subtract', apply: minus },
  subtract: { operation: 'add', apply: plus },
  divide: { operation: 'multiply', apply: times },
} as const;

function backwards(done: keyof typeof UNDO, { a, b }: Calculation, value: number): Working {
  const { operation, apply } = UNDO[done];
  const steps = `Working backwards, ${formatCalculation({ operation, a: value, b })}`;
  return { found: apply(toFraction(value), toFraction(b)), expected: a, steps };
}

export function recompute(receipt: Receipt): Finding {
  const calculation = calculationSchema.parse(receipt.request);
  const { operation, a, b } = calculation;
  const value = Number(receipt.value);
  if (operation === 'divide' && b === 0) return fail('No value is right for a division by zero.');

  const { found, expected, steps } =
    operation === 'multiply' ? byPlaceValue(calculation, value) : backwards(operation, calculation, value);
  const working = `${steps} = ${formatFraction(found)}`;
  const gap = minus(found, toFraction(expected));

  // A rounded value may be out in its last digit. Undoing a division scales that error up to the size of `a`.
  if (receipt.rounded && roundsAway(gap, toFraction(operation === 'divide' ? a : value)))
    return pass(`${working}, which agrees to within the rounding.`);
  return isZero(gap) ? pass(`${working}, which agrees.`) : fail(`${working}, not ${formatNumber(expected)}.`);
}
