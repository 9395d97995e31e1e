import { shorten } from '../text/words.ts';

/** Someone else's text inside one of our sentences: on one line, and never long enough to bury it. */
export function quote(text: string): string {
  return `“${shorten(text).replace(/\s+/g, ' ')}”`;
}

/** Evidence needs more room than a name. */
export const cite = (text: string): string => `“${shorten(text, 160).replace(/\s+/g, ' ')}”`;

export function list(items: readonly string[], most = 5): string {
  const shown = items.slice(0, most).join(', ');
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
