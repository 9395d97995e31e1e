// Saved work on this device. It never throws: once storage refuses a write, that and all later ones
// wait in memory and go in together, so the disk never holds an erasure without its copy.

import { unwrap, wrap } from '../../core/saved/format.ts';
import { attempt } from '../page/attempt.ts';
import { ASIDE_PREFIX, ENTRY_PREFIX, HEIGHTS_PREFIX } from './prefixes.ts';

export type StoreProblem = 'not-kept' | 'set-aside';

export interface Store {
  read(key: string): unknown;
  write(key: string, value: unknown): void;
  /** Marks the entry as unreadable. It is copied to a safe place before anything replaces it. */
  setAside(key: string): void;
  subscribe(listener: () => void): () => void;
  /** Tells the listeners to read again, as when another tab has written. */
  notify(): void;
  keys(): string[];
  /** Whether some of the reader's work is in memory alone. */
  isAtRisk(): boolean;
  /** Removes all work, with every copy that was kept or set aside. Settings stay. */
  wipe(): void;
  /** Every record that could not be read, word for word. */
  asides(): { key: string; record: string }[];
}

type Disk = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** `openDisk` is a function because merely naming `localStorage` throws when storage is blocked. */
export function createStore(openDisk: () => Disk, onProblem: (problem: StoreProblem) => void): Store {
  const listeners = new Set<() => void>();
  /** `over` is the record that the write was meant to replace. */
  const unsaved = new Map<string, { value: unknown; over: string | undefined }>();
  const parsed = new Map<string, { record: string; value: unknown }>();

  const onDisk = <Value>(action: (disk: Disk) => Value): Value | undefined =>
    attempt(() => action(openDisk()));
  const keysUnder = (prefix: string): string[] =>
    (onDisk((disk) => Array.from({ length: disk.length }, (_, index) => disk.key(index) ?? '')) ?? [])
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));

  const load = (key: string): { record: string; value: unknown } | undefined => {
    const record = onDisk((disk) => disk.getItem(ENTRY_PREFIX + key));
    if (typeof record !== 'string') return undefined;
    if (parsed.get(key)?.record !== record) {
      const value = unwrap(record);
      parsed.set(key, { record, value });
      if (value === undefined) onProblem('set-aside');
    }
    return parsed.get(key);
  };

  const flush = (disk: Disk): true => {
    const records = new Map<string, string | null>();
    for (const [key, { value, over }] of unsaved) {
      const old = load(key);
      // What cannot be read is copied first, and so is what another tab wrote while this one waited.
      if (old && (old.value === undefined || old.record !== over)) {
        let copy = 1;
        while (![null, old.record].includes(disk.getItem(`${ASIDE_PREFIX}${key}#${copy}`))) copy++;
        disk.setItem(`${ASIDE_PREFIX}${key}#${copy}`, old.record);
      }
      records.set(ENTRY_PREFIX + key, value === undefined ? null : wrap(value));
    }
    const growth = ([name, record]: [string, string | null]): number =>
      (record?.length ?? 0) - (disk.getItem(name)?.length ?? 0);
    const put = (name: string, record: string | null): void =>
      record === null ? disk.removeItem(name) : disk.setItem(name, record);
    const done: [string, string | null][] = [];
    try {
      for (const [name, record] of [...records].sort((left, right) => growth(left) - growth(right))) {
        const was = disk.getItem(name);
        put(name, record);
        done.unshift([name, was]);
      }
    } catch (error) {
      for (const [name, was] of done) put(name, was);
      throw error;
    }
    for (const [key, { value }] of unsaved)
      parsed.set(key, { record: records.get(ENTRY_PREFIX + key) ?? '', value });
    unsaved.clear();
    return true;
  };

  const notify = (): void => {
    // Room may have been made, here or in another tab.
    if (unsaved.size > 0) onDisk(flush);
    for (const listener of listeners) listener();
  };

  return {
    read: (key) => (unsaved.has(key) ? unsaved.get(key)?.value : load(key)?.value),
    write(key, value) {
      unsaved.set(key, { value, over: unsaved.has(key) ? unsaved.get(key)?.over : load(key)?.record });
      notify();
      if (unsaved.has(key) && value !== undefined) onProblem('not-kept');
    },
    setAside(key) {
      const entry = load(key);
      const waiting = unsaved.get(key) ?? entry;
      if (waiting) waiting.value = undefined;
      onProblem('set-aside');
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    notify,
    isAtRisk: () =>
      [...unsaved].some(([key, { value }]) => value !== undefined && /^(cell|trial|answer|undo)\b/.test(key)),
    wipe() {
      unsaved.clear();
      for (const prefix of [ENTRY_PREFIX, ASIDE_PREFIX, HEIGHTS_PREFIX])
        for (const key of keysUnder(prefix))
          if (!key.startsWith('setting:')) onDisk((disk) => disk.removeItem(prefix + key));
      notify();
    },
    keys: () => [...new Set([...keysUnder(ENTRY_PREFIX), ...unsaved.keys()])].sort(),
    asides: () => [
      ...keysUnder(ASIDE_PREFIX).map((key) => ({
        key,
        record: onDisk((disk) => disk.getItem(ASIDE_PREFIX + key)) ?? '',
      })),
      ...keysUnder(ENTRY_PREFIX).flatMap((key) => {
        const entry = load(key);
        return entry && entry.value === undefined ? [{ key, record: entry.record }] : [];
      }),
    ],
  };
}
