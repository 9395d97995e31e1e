import type { Kind } from '../../src/core/model/tally.ts';
import { TAUGHT } from './taught.ts';

/** A model can also lose in a way that a reader cannot. */
export const nameOfKind = (kind: Kind): string =>
  kind === 'unfinished' ? 'Never stopping' : TAUGHT[kind].what;
