// What the whole course keeps in `cmi.suspend_data`: every score, and then as much of the work as fits.

import * as z from 'zod/mini';
import { isKnownVersion } from '../../../core/saved/format.ts';
import { parseJson } from '../../../core/text/json.ts';
import { groupBy } from '../../../core/text/lists.ts';
import { MOST_SUSPEND_DATA, pack, unpack } from '../pack.ts';

const schema = z.object({
  version: z.number().check(z.refine(isKnownVersion)),
  /** Names this attempt's work in the browser's storage, apart from other attempts and other students. */
  attempt: z.string(),
  /** Rises with each visit. */
  saves: z.number(),
  /** For each of the entries' groups, in order: what `saves` was when it last changed. */
  stamps: z.optional(z.array(z.number())),
  /** The best score for each point of the total, or null while it has none. */
  scores: z.record(z.string(), z.nullable(z.number().check(z.gte(0), z.lte(1)))),
  /** Saved work, by its key. */
  entries: z.record(z.string(), z.unknown()),
});
export type Suspended = z.infer<typeof schema>;

export function readSuspended(packed: string): Suspended | undefined {
  return schema.safeParse(parseJson(unpack(packed))).data;
}

type Entry = [key: string, value: unknown];

export const cellOf = (key: string): string | undefined => /^(?:cell|trial):(.*)/.exec(key)?.[1];

/** A cell and its trial go together, under the cell's id. Any other entry goes alone, under its key. */
export function groupsOf(entries: Suspended['entries']): Map<string, Entry[]> {
  return groupBy(Object.entries(entries), ([key]) => cellOf(key) ?? key);
}

/**
 * Answers and settings go first, then cells that the student wrote in, then those that can be dealt again.
 * `leftOut` has the ids of the cells whose work did not fit.
 */
export function fitSuspended(
  whole: Suspended,
  stamps: Readonly<Record<string, number>>,
  hasWriting: (id: string) => boolean,
): { packed: string; leftOut: string[] } {
  const groups = [...groupsOf(whole.entries)]
    .map(([name, entries]) => {
      const rank = name in whole.entries ? 0 : hasWriting(name) ? 1 : 2;
      return { name, entries, rank, size: JSON.stringify(entries).length };
    })
    .sort((left, right) => left.rank - right.rank || left.size - right.size);
  const packedWith = (kept: typeof groups): string =>
    pack({
      ...whole,
      stamps: kept.map(({ name }) => stamps[name] ?? 0),
      entries: Object.fromEntries(kept.flatMap(({ entries }) => entries)),
    });
  const fits = (kept: typeof groups): boolean => packedWith(kept).length <= MOST_SUSPEND_DATA;
  const small = groups.filter(({ rank }) => rank === 0);
  const kept = [groups, small].find(fits) ?? [];
  for (const group of groups.slice(kept.length)) if (fits([...kept, group])) kept.push(group);
  return {
    packed: packedWith(kept),
    leftOut: groups.filter((each) => each.rank > 0 && !kept.includes(each)).map(({ name }) => name),
  };
}
