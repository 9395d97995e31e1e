import type { Observation } from '../../runtime/attempt.ts';
import { type Calculation, calculationSchema } from './calculation.ts';
import { toAnswer } from './fraction.ts';
import { placeValues } from './place-values.ts';

export interface Area {
  readonly height: number;
  readonly strips: readonly { readonly width: number; readonly area: number }[];
  readonly total: number;
}

const MOST_STRIPS = 4;

/** The `arithmetic` check's partial products as rectangles, for the products that can be drawn. */
export function areaOf({ operation, a, b }: Calculation): Area | undefined {
  if (operation !== 'multiply' || ![a, b, a * b].every((each) => Number.isSafeInteger(each) && each > 0))
    return undefined;
  const strips = placeValues(b)
    .map(toAnswer)
    .flatMap((width) => ('value' in width ? [{ width: width.value, area: a * width.value }] : []));
  if (strips.length > MOST_STRIPS) return undefined;
  return { height: a, strips, total: strips.reduce((total, { area }) => total + area, 0) };
}

/** The parts of the product that the receipt says it worked out. */
export function areaOfReceipt({ request }: Observation): Area | undefined {
  const calculation = calculationSchema.safeParse(request).data;
  return calculation && areaOf(calculation);
}

export const widthOf = ({ strips }: Area): number => strips.reduce((total, { width }) => total + width, 0);

/** The same rectangle cut in two, each part worked out afresh. Unless told where, it cuts after the first digit. */
export function splitArea(whole: Area, at?: number): Area {
  const {
    height,
    strips: [first, second],
  } = whole;
  const wholeWidth = widthOf(whole);
  const wanted = at ?? (first && second ? first.width : Math.ceil(wholeWidth / 2));
  const left = Math.max(1, Math.min(wanted, wholeWidth - 1));
  const strips = [left, wholeWidth - left].map((width) => ({ width, area: height * width }));
  return { height, strips, total: strips.reduce((total, { area }) => total + area, 0) };
}
