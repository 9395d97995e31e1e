import { formatNumber } from '../runtime/words.ts';

export function count(amount: number, noun: string): string {
  return `${formatNumber(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** Someone else's text inside one of our sentences: on one line, and never long enough to bury it. */
export function quote(text: string): string {
  return `“${clip(text, 60).replace(/\s+/g, ' ')}”`;
}

export function list(items: readonly string[], most = 5): string {
  const shown = items.slice(0, most).join(', ');
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
