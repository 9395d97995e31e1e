// Exact arithmetic underneath, so that 0.1 + 0.2 is 0.3 and nothing is ever silently off.

import { LARGEST_NUMBER, SAFE_DIGITS } from '../../text/limits.ts';
import { formatNumber } from '../../text/words.ts';

/** The denominator is positive. */
export type Fraction = readonly [numerator: bigint, denominator: bigint];

export type Answer = { readonly value: number; readonly rounded?: true } | { readonly problem: string };

/** Below this, JavaScript numbers start to lose digits. */
const SMALLEST_NUMBER = 1e-300;

export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

export const ZERO: Fraction = [0n, 1n];
export const isZero = ([numerator]: Fraction): boolean => numerator === 0n;
export const plus = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * d + c * b, b * d];
export const minus = (left: Fraction, [c, d]: Fraction): Fraction => plus(left, [-c, d]);
export const times = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * c, b * d];

/** Whether `gap` is so small beside `size` that rounding `size` to the safe digits could account for it. */
export function roundsAway([gapTop, gapBottom]: Fraction, [sizeTop, sizeBottom]: Fraction): boolean {
  return magnitude(gapTop) * sizeBottom * 10n ** BigInt(SAFE_DIGITS - 1) <= magnitude(sizeTop) * gapBottom;
}

/** The decimal that the number is written as, not the binary fraction that stores it. */
export function toFraction(value: number): Fraction {
  const [digits = '', exponent = '0'] = String(value).split('e');
  const [whole = '', decimals = ''] = digits.split('.');
  const places = BigInt(decimals.length - Number(exponent));
  const numerator = BigInt(whole + decimals);
  return places < 0n ? [numerator * 10n ** -places, 1n] : [numerator, 10n ** places];
}

/** Rounds the true digits. Rounding the nearest JavaScript number would round twice, and can miss the last one. */
function toSafeDigits(digits: bigint, places: number): number {
  const dropped = String(magnitude(digits)).length - SAFE_DIGITS;
  const unit = 10n ** BigInt(dropped);
  const kept = (magnitude(digits) + unit / 2n) / unit;
  return Number(`${digits < 0n ? -kept : kept}e${dropped - places}`);
}

export function toAnswer([numerator, denominator]: Fraction): Answer {
  if (magnitude(numerator) > BigInt(LARGEST_NUMBER) * denominator) {
    return {
      problem: `The answer is beyond the limit of ±${formatNumber(LARGEST_NUMBER)}, so it cannot be given exactly.`,
    };
  }
  if (numerator % denominator === 0n) return { value: Number(numerator / denominator) };
  const places = String(denominator).length + 2 * SAFE_DIGITS;
  const digits = (numerator * 10n ** BigInt(places)) / denominator;
  const nearest = Number(`${digits}e-${places}`);
  if (Math.abs(nearest) < SMALLEST_NUMBER)
    return { problem: `The answer is nearer to zero than the limit of ${SMALLEST_NUMBER}.` };
  const [top, bottom] = toFraction(nearest);
  if (top * denominator === numerator * bottom) return { value: nearest };
  return { value: toSafeDigits(digits, places), rounded: true };
}

export function formatFraction(fraction: Fraction): string {
  const answer = toAnswer(fraction);
  if ('problem' in answer) return 'a number past the limits';
  return `${answer.rounded ? 'about ' : ''}${formatNumber(answer.value)}`;
}
