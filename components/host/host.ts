import type { Report } from '../../src/core/rounds/report.ts';

export type { Report };

/** Everything that a widget knows of the page around it. */
export interface Host {
  /**
   * Saved JSON, or undefined. A widget's own work is under `cell:<id>` and a shared trial under
   * `trial:<name>`. The same object must come back until the value changes.
   */
  read(key: string): unknown;
  /** Undefined removes the entry. */
  write(key: string, value: unknown): void;
  /** Told when a saved value is not what the widget expects, so the widget is starting afresh. */
  setAside(key: string): void;
  /** Calls the listener whenever a value or technical mode changes. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  isTechnical(): boolean;
  /** Set to offer no reference solution and no worked answer. */
  readonly hidesSolutions?: boolean;
  /** From 0 to 1, where a course system has set one. */
  readonly passMark?: number | undefined;
  /** The address of a course page such as `lessons/one-complete-call/`, if the course can be reached. */
  link(path: string): string | undefined;
  /** A file of the built site such as `engines/editor.js`. Rejects with words fit to show the reader. */
  asset(path: string): Promise<Response>;
  /** Undefined means that the widget is untouched, or has been reset. */
  report(id: string, report: Report | undefined): void;
}

/** A private host that keeps work in memory, with any of its parts replaced. */
export function createHost(parts: Partial<Host> = {}): Host {
  const values = new Map<string, unknown>();
  const listeners = new Set<() => void>();
  return {
    read: (key) => values.get(key),
    write(key, value) {
      values.set(key, value);
      for (const listener of listeners) listener();
    },
    setAside() {},
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    isTechnical: () => false,
    link: () => undefined,
    asset: () =>
      Promise.reject(
        new Error(
          'This page does not supply the course’s code engines. Open the widget in the course itself.',
        ),
      ),
    report() {},
    ...parts,
  };
}
