// The names in the saved-work format. docs/saved-work.md describes it; later releases must open it.
import { parseJson } from '../text/json.ts';

export const FORMAT_VERSION = 2;

/** Format 1 differs only inside a graded cell's entry, which is migrated as its cell opens. */
export const isKnownVersion = (version: unknown): boolean => version === 1 || version === FORMAT_VERSION;

export const TECHNICAL_KEY = 'setting:technical';
export const PLACE_KEY = 'place';
/** What a reset of a lesson, or an import, erased. A single cell's is under `undo:<its id>`. */
export const BIN_KEY = 'undo';
export const progressKey = (id: string): string => `progress:${id}`;
export const answerKey = (id: string): string => `answer:${id}`;
/** Where an answer waits after its lesson is reset, so that the next one is not taken for a first try. */
export const triedKey = (id: string): string => `tried:${id}`;
/** The steps that had been added to a lesson by the time that the reader began it. `id` is any of its ids. */
export const askedKey = (id: string): string => `asked:${id.split('/')[0]}/steps`;

export function wrap(data: unknown): string {
  return JSON.stringify({ version: FORMAT_VERSION, data });
}

/** Undefined for a record that is corrupt, or from a release that this one does not know. */
export function unwrap(record: string): unknown {
  const { version, data } = Object(parseJson(record));
  return isKnownVersion(version) ? data : undefined;
}
