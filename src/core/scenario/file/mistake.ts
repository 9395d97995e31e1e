import { closest } from '../../text/spelling.ts';
import { listOf, quote, shorten } from '../../text/words.ts';

export type Path = readonly (string | number)[];

export interface Mistake {
  /** The way to the field at fault. It is empty when the fault is the whole file's. */
  readonly path: Path;
  /** What was expected, and the fix. */
  readonly message: string;
  /** The text stops short, as when a link that held it was cut. */
  readonly endsEarly?: boolean;
  /** Where it is in the text. Lines and columns count from 1. */
  readonly place?: {
    readonly offset: number;
    readonly length: number;
    readonly line: number;
    readonly column: number;
  };
}

/** Such as `cases[1].faults[0].tool`. */
export function fieldName(path: Path): string {
  return path
    .map((step, index) =>
      typeof step === 'number' ? `[${step}]` : `${index ? '.' : ''}${shorten(step, 40)}`,
    )
    .join('');
}

export function describeMistake({ path, message }: Mistake): string {
  return path.length > 0 ? `${fieldName(path)}: ${message}` : message;
}

export const inQuotes = (names: readonly string[]): string => listOf(names.map(quote), 'or');

/** The fix for a name that is not one of `names`. */
export function useOneOf(word: string, names: readonly string[]): string {
  const meant = closest(word, names);
  if (meant) return `Did you mean "${meant}"?`;
  return names.length > 0 ? `Use ${inQuotes(names)}.` : 'There are none: remove it, or add one.';
}
