/** Two copies of the course on one host keep their work apart, by the path that each is served under. */
const COPY = globalThis.document?.documentElement.dataset.base ?? '';

/** Each entry has a storage key of its own, so two tabs, or one bad entry, cannot take the others along. */
export const ENTRY_PREFIX = `tools-and-evidence${COPY}:`;
export const ASIDE_PREFIX = `tools-and-evidence-aside${COPY}:`;
/** Not part of the format: how tall each restored block was, so that restoring it moves nothing. */
export const HEIGHTS_PREFIX = 'tools-and-evidence-heights:';
