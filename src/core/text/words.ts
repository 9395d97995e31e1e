/** 9716 as "9,716". Every digit is kept, so a number on screen is the number in the receipt. */
export function formatNumber(value: number): string {
  return String(value)
    .replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','))
    .replace(/^-/, '−');
}

/** "2031-03-09T11:48Z" as "2031-03-09 11:48 UTC", which is how a task gives the time. */
export const formatInstant = (iso: string): string => iso.replace('T', ' ').replace('Z', ' UTC');

export function shorten(text: string, most = 60): string {
  return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

export function quote(text: string): string {
  return `"${shorten(text)}"`;
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b and c" */
export function listOf(items: readonly string[], last = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

export function countOf(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** 0.8 as "80%". */
export const percent = (share: number): string => `${Math.round(share * 100)}%`;
