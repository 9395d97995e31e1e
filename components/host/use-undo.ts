import { useState } from 'preact/hooks';
import type { Host } from './host.ts';

interface Undo {
  /** Makes a change to the saved values, and remembers what they were. */
  undoable(change: () => void): void;
  /** Present until the values change again. */
  readonly undo: (() => void) | undefined;
}

export function useUndo(host: Host, keys: readonly string[]): Undo {
  const [last, setLast] = useState<{ before: unknown[]; after: string }>();
  const read = (): unknown[] => keys.map((key) => host.read(key));
  const undo = (): void => {
    setLast(undefined);
    for (const [index, key] of keys.entries()) host.write(key, last?.before[index]);
  };
  return {
    undoable(change) {
      const before = read();
      change();
      const after = JSON.stringify(read());
      if (after !== JSON.stringify(before)) setLast({ before, after });
    },
    undo: last && last.after === JSON.stringify(read()) ? undo : undefined,
  };
}
