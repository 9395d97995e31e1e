import { formatNumber } from '../../../src/core/text/words.ts';

/** Cut to a length that can be read, and marked when that lost anything. */
export function brief(value: number): string {
  const shown = Number.isSafeInteger(value) ? value : Number(value.toPrecision(7));
  return `${shown === value ? '' : '≈'}${formatNumber(shown)}`;
}
