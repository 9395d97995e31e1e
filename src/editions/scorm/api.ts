import { attempt } from '../../site/page/attempt.ts';

/** SCORM 1.2's object. The standard says that these return "true" or "false". Some systems return booleans. */
export interface Api {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
}

function searchUpwards(from: (Window & { API?: Api }) | null): Api | undefined {
  if (!from) return undefined;
  // A window of another origin hides its API, but one above it may not.
  return attempt(() => from.API) ?? (from.parent === from ? undefined : searchUpwards(from.parent));
}

export const succeeds = (call: () => unknown): boolean => String(attempt(call)) === 'true';

/** The system's object, with the visit begun. */
export function findApi(): Api | undefined {
  const api = searchUpwards(window) ?? searchUpwards(top?.opener ?? null);
  return succeeds(() => api?.LMSInitialize('')) ? api : undefined;
}
