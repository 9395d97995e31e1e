// Values on their way to the course system's server.
import { type Api, succeeds } from './api.ts';

/** Moodle's commit is a synchronous request, which freezes the page. */
const COMMIT_MS = 30_000;
const RETRY_MS = 5000;

export interface Outbox {
  set(name: string, value: string): void;
  /** Sends everything now, and not at the next interval. */
  commit(): void;
  close(): void;
}

/** Another value that does no harm if it is the one that stays on record. */
function nearly(name: string, value: string): string {
  if (name.includes('score')) return Math.abs(Number(value) - 1e-6).toFixed(6);
  return { passed: 'incomplete', incomplete: 'browsed', suspend: '' }[value] ?? `${value} `;
}

export function openOutbox(api: Api, onCommit: (isSaved: boolean) => void): Outbox {
  const started = Date.now();
  const unsent = new Map<string, string>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [hasFailed, isClosed] = [false, false];

  const put = (name: string, value: string): boolean => succeeds(() => api.LMSSetValue(name, value));
  const send = (): boolean => succeeds(() => api.LMSCommit(''));

  function commit(): void {
    if (isClosed) return;
    clearTimeout(timer);
    if (hasFailed) {
      // Moodle counts a value as sent even when its request fails, and sends it again only once it has changed.
      for (const [name, value] of unsent) put(name, nearly(name, value));
      send();
    }
    const accepted = [...unsent].map(([name, value]) => put(name, value));
    put('cmi.core.session_time', new Date(Date.now() - started).toISOString().slice(11, 19));
    // Once its page has been hidden, Moodle sends a beacon and reports success without an answer.
    hasFailed = !send() || accepted.includes(false) || !navigator.onLine;
    timer = hasFailed ? setTimeout(commit, RETRY_MS) : undefined;
    if (!hasFailed) unsent.clear();
    onCommit(!hasFailed);
  }

  return {
    set(name, value) {
      if (isClosed) return;
      unsent.set(name, value);
      put(name, value);
      timer ??= setTimeout(commit, COMMIT_MS);
    },
    commit,
    close() {
      isClosed = true;
    },
  };
}
