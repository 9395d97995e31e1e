// What the whole course keeps in `cmi.suspend_data`: every score, and then as much of the work as fits.

import * as z from 'zod/mini';
import { isKnownVersion } from '../../../core/saved/format.ts';
import { MOST_SUSPEND_DATA, pack, unpack } from '../pack.ts';

const schema = z.object({
  version: z.number().check(z.refine(isKnownVersion)),
  /** Names this attempt's work in the browser's storage, apart from other attempts and other students. */
  attempt: z.string(),
  /** Counts changes, to tell whether a browser's copy of the work is behind. */
  saves: z.number(),
  /** The best score for each point of the total, or null while it has none. */
  scores: z.record(z.string(), z.nullable(z.number().check(z.gte(0), z.lte(1)))),
  /** Saved work, by its key. */
  entries: z.record(z.string(), z.unknown()),
});
export type Suspended = z.infer<typeof schema>;

export function readSuspended(packed: string): Suspended | undefined {
  try {
    return schema.safeParse(JSON.parse(unpack(packed))).data;
  } catch {
    return undefined;
  }
}

type Entry = [key: string, value: unknown];

const cellOf = (key: string): string | undefined => /^(?:cell|trial):(.*)/.exec(key)?.[1];

/** Answers, the place and settings first. Then cells from the smallest up, each with its trial. */
function inOrderOfKeeping(entries: Suspended['entries']): Entry[][] {
  const groups = new Map<string | undefined, Entry[]>([[undefined, []]]);
  for (const entry of Object.entries(entries))
    groups.set(cellOf(entry[0]), [...(groups.get(cellOf(entry[0])) ?? []), entry]);
  const [small = [], ...cells] = groups.values();
  const size = (group: Entry[]): number => JSON.stringify(group).length;
  return [small, ...cells.sort((left, right) => size(left) - size(right))];
}

/** `leftOut` has the ids of the cells whose work did not fit. */
export function fitSuspended(whole: Suspended): { packed: string; leftOut: string[] } {
  const groups = inOrderOfKeeping(whole.entries);
  const keeping = (count: number): string =>
    pack({ ...whole, entries: Object.fromEntries(groups.slice(0, count).flat()) });
  let [fits, tooMany] = [0, groups.length + 1];
  while (tooMany - fits > 1) {
    const count = Math.floor((fits + tooMany) / 2);
    if (keeping(count).length <= MOST_SUSPEND_DATA) fits = count;
    else tooMany = count;
  }
  return {
    packed: keeping(fits),
    leftOut: groups.slice(fits).flatMap(([first]) => (first && cellOf(first[0])) ?? []),
  };
}
