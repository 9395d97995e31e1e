import { type Fraction, isZero, magnitude, toFraction } from './fraction.ts';

/** 28 as 20 and 8. */
export function placeValues(value: number): Fraction[] {
  const [numerator, denominator] = toFraction(value);
  const digits = [...String(magnitude(numerator))];
  const sign = value < 0 ? -1n : 1n;
  return digits
    .map((digit, index): Fraction => {
      const place = 10n ** BigInt(digits.length - 1 - index);
      return [sign * BigInt(digit) * place, denominator];
    })
    .filter((part) => !isZero(part));
}
