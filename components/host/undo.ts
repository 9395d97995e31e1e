// Erased work is saved like any other, so that the way back outlasts a reload and later work.
import * as z from 'zod/mini';
import { unpack } from '../../src/core/saved/played.ts';
import type { Host } from './host.ts';

const erasedSchema = z.object({
  /** Completes "Restores …". */
  what: z.string(),
  /** By key, each entry as it was. Null stands for no entry. */
  before: z.record(z.string(), z.unknown()),
});
export type Erased = z.infer<typeof erasedSchema>;

const REPLACED = 'the work that your last undo replaced.';
/** What was dealt or worked out for the reader, as opposed to done by them. */
const NOT_WORK =
  /^(place|progress:|tried:|seen:|asked:)|^trial:[^.]*\.(preset|task|version)|\.(seed|rules|report)\b/;

const isSame = (left: unknown, right: unknown): boolean => JSON.stringify(left) === JSON.stringify(right);

/** Whether `before` holds anything of the reader's that `after` lacks. */
function loses(before: unknown, after: unknown, path: string): boolean {
  if (before === after || NOT_WORK.test(path)) return false;
  // Nought is where a counter starts, but it is also a question's first option.
  if (!before) return before === 0 && /\.(choice|first)$/.test(path);
  if (typeof before !== 'object') return true;
  return Object.entries(before).some(([key, value]) => loses(value, Object(after)[key], `${path}.${key}`));
}

/** A play that was only kept for its score is not lost while it is anywhere in the entry. */
function losesPlay(before: unknown, after: unknown, key: string): boolean {
  const playsIn = (entry: unknown): unknown[] => unpack(entry)?.map(({ work }) => work) ?? [entry];
  const now = playsIn(after);
  return playsIn(before).some((play, at) => (at ? now : [now[0]]).every((each) => loses(play, each, key)));
}

export interface Bin {
  /** Newest first. Nothing leaves the list until the reader restores or forgets it. */
  list(): readonly Erased[];
  /** Makes a change to some of `keys`. If that loses work, it is kept and returned. */
  erase(what: string, keys: readonly string[], change: () => void): Erased | undefined;
  /** Puts the work back. Whatever that replaces goes into the bin, so an undo loses nothing either. */
  restore(erased: Erased): void;
  forget(erased: Erased): void;
}

/** The erased work that is kept under one key. A changed entry is kept with its `companions`, so that they come back in step. */
export function binAt(
  host: Pick<Host, 'read' | 'write'>,
  binKey: string,
  companions: (key: string) => string[],
): Bin {
  const valuesOf = (keys: readonly string[]): Erased['before'] =>
    Object.fromEntries(keys.map((key) => [key, host.read(key) ?? null]));
  const list = (): Erased[] => z.array(erasedSchema).safeParse(host.read(binKey)).data ?? [];
  const keep = (kept: Erased[]): void => host.write(binKey, kept[0] && kept);
  const without = (all: Erased[], { before }: Erased): Erased[] =>
    all.filter((each) => !isSame(each.before, before));
  const forget = (erased: Erased): void => keep(without(list(), erased));

  function erase(what: string, keys: readonly string[], change: () => void): Erased | undefined {
    const [earlier, old] = [list(), valuesOf([...keys, ...keys.flatMap(companions)])];
    // The copy is written first, so that storage which has no room for it keeps the original.
    keep([{ what, before: old }, ...earlier]);
    change();
    const changed = keys.filter((key) => !isSame(old[key], host.read(key) ?? null));
    const before = Object.fromEntries(
      [...changed, ...changed.flatMap(companions)].map((key) => [key, old[key]]),
    );
    const erased = changed.some((key) => losesPlay(old[key], host.read(key), key))
      ? { what, before }
      : undefined;
    keep(erased ? [erased, ...without(earlier, erased)] : earlier);
    return erased;
  }

  function restore(erased: Erased): void {
    erase(REPLACED, Object.keys(erased.before), () => {
      for (const [key, value] of Object.entries(erased.before)) host.write(key, value ?? undefined);
    });
    forget(erased);
  }

  return { list, erase, restore, forget };
}
