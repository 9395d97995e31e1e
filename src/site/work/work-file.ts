// The file that a reader exports, imports and hands in. Whoever opens it grades it afresh.

import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as z from 'zod/mini';
import { readStudent, STUDENT_KEY } from '../../../components/host/student.ts';
import { FORMAT_VERSION, isKnownVersion, PLACE_KEY } from '../../core/saved/format.ts';
import type { Store } from '../notebook/store.ts';

export type Entries = ReadonlyMap<string, unknown>;

const FORMAT_NAME = 'tools-and-evidence-work';
const MOST_FILE_BYTES = 5_000_000;
const MOST_DEPTH = 100;
const MOST_NAME_CHARACTERS = 40;

export const FILE_LIMIT = `${MOST_FILE_BYTES / 1_000_000} MB`;

const headerSchema = z.object({ format: z.literal(FORMAT_NAME), version: z.number() });
const bodySchema = z.object({ entries: z.record(z.string(), z.unknown()) });

const isWork = (key: string): boolean =>
  key === PLACE_KEY || key === STUDENT_KEY || /^(cell|trial|answer|asked|seen):/.test(key);

export function workIn(store: Pick<Store, 'keys' | 'read'>): Entries {
  const entries = store.keys().map((key) => [key, store.read(key)] as const);
  return new Map(entries.filter(([key, value]) => isWork(key) && value !== undefined));
}

export function writeWorkFile(entries: Entries): string {
  return `${JSON.stringify({ format: FORMAT_NAME, version: FORMAT_VERSION, entries: Object.fromEntries(entries) }, null, 2)}\n`;
}

/** Such as "2027-03-09", in the reader's own time zone. */
export function dayOf(date: Date): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** The export as it is downloaded. A student's name goes into it and into its file name, with the date. */
export function exportOf(entries: Entries, now: Date): { readonly name: string; readonly text: string } {
  const student = readStudent({ read: (key) => entries.get(key), setAside() {} });
  if (!student.name.trim()) return { name: `${FORMAT_NAME}.json`, text: writeWorkFile(entries) };
  const words = student.name.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const who = [...words.join('-')].slice(0, MOST_NAME_CHARACTERS).join('');
  // The name is the first thing in the file, for whoever opens it by hand.
  const signed = new Map<string, unknown>([[STUDENT_KEY, {}], ...entries]).set(STUDENT_KEY, {
    ...student,
    exported: now.toISOString(),
  });
  return {
    name: `${[FORMAT_NAME, who, dayOf(now)].filter(Boolean).join('-')}.json`,
    text: writeWorkFile(signed),
  };
}

export const sizeProblem = (bytes: number): string | undefined =>
  bytes > MOST_FILE_BYTES ? `It is over the limit of ${FILE_LIMIT}.` : undefined;

function isTooDeep(value: unknown, room = MOST_DEPTH): boolean {
  return (
    typeof value === 'object' &&
    value !== null &&
    (room === 0 || Object.values(value).some((each) => isTooDeep(each, room - 1)))
  );
}

/** Returns the reason when the file cannot be used. */
export async function readWorkFile(file: Blob): Promise<Entries | string> {
  const tooLarge = sizeProblem(file.size);
  if (tooLarge) return tooLarge;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return 'It could not be read from the disk.';
  let parsed: unknown;
  try {
    const text = legacyHookDecode(bytes).trim();
    if (!text) return 'It is empty.';
    if (!/^[{[]/.test(text)) return 'It is not JSON, so it is not a file that this course exported.';
    parsed = JSON.parse(text);
  } catch (error) {
    return `It is not JSON, or it has been cut short or damaged (${error instanceof Error ? error.message : error}).`;
  }
  const header = headerSchema.safeParse(parsed).data;
  if (!header) return 'It is JSON, but not a file that this course exported.';
  if (!isKnownVersion(header.version)) {
    return `It is in format ${header.version}, and this copy of the course reads up to format ${FORMAT_VERSION}. Open it in a newer release.`;
  }
  const body = bodySchema.safeParse(parsed).data;
  if (!body) return 'Its "entries" are missing or damaged.';
  if (isTooDeep(body)) return `It is nested deeper than the limit of ${MOST_DEPTH} levels.`;
  return new Map(Object.entries(body.entries).filter(([key]) => isWork(key)));
}
