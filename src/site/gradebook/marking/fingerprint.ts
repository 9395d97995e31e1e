import { hash32 } from '../../../core/text/hash.ts';
import { isRecord } from '../../../core/text/json.ts';

/** Importing a file and exporting it again changes these, and the work is no different for it. */
const LEFT_BY_IMPORT = new Set(['imported', 'passed']);

/** The same for the same work, however its file was laid out. */
export function fingerprint(work: unknown): string {
  const text = JSON.stringify(work, (key, value) => {
    if (LEFT_BY_IMPORT.has(key)) return undefined;
    return isRecord(value)
      ? Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)))
      : value;
  });
  return `${text.length} ${hash32(text)}`;
}
