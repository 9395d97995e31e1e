import * as z from 'zod/mini';
import { LARGEST_NUMBER } from '../../text/limits.ts';
import { formatNumber } from '../../text/words.ts';

export const operations = ['add', 'subtract', 'multiply', 'divide'] as const;
export type Operation = (typeof operations)[number];

const operand = z.number().check(z.gte(-LARGEST_NUMBER), z.lte(LARGEST_NUMBER));

/** A calculator's arguments, and an arithmetic task. */
export const calculationSchema = z.strictObject({ operation: z.enum(operations), a: operand, b: operand });
export type Calculation = z.infer<typeof calculationSchema>;

const SIGNS: Record<Operation, string> = { add: '+', subtract: '−', multiply: '×', divide: '÷' };

export function formatCalculation({ operation, a, b }: Calculation): string {
  return `${formatNumber(a)} ${SIGNS[operation]} ${b < 0 ? `(${formatNumber(b)})` : formatNumber(b)}`;
}

export function asksTheSame(left: Calculation, right: Calculation): boolean {
  const orderIsFree = left.operation === 'add' || left.operation === 'multiply';
  const sameOperands =
    (left.a === right.a && left.b === right.b) || (orderIsFree && left.a === right.b && left.b === right.a);
  return left.operation === right.operation && sameOperands;
}
