// What a browser files an attempt's work under, while the course system has no record to name it by.
import { hash32 } from '../../core/text/hash.ts';
import { attempt } from '../../site/page/attempt.ts';

const SAVED = 'saved';
const random = (): string => Math.random().toString(36).slice(2);

/** A first visit whose commits all failed is found again. Once one has worked, no record means a new attempt. */
export function nameAttempt(
  studentId: string,
  hasRecord: boolean,
): { readonly name: string; onSaved(): void } {
  if (!studentId) return { name: random(), onSaved() {} };
  const owner = [studentId, location.pathname].map((each) => hash32(each).toString(36)).join('-');
  const key = `tools-and-evidence-attempt:${owner}`;
  const note = (value: string): void => attempt(() => localStorage.setItem(key, value));
  const last = attempt(() => localStorage.getItem(key));
  const name = last === SAVED ? random() : (last ?? owner);
  note(hasRecord ? SAVED : name);
  return { name, onSaved: () => note(SAVED) };
}
