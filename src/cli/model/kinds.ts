import { TAUGHT } from '../../../components/controls/taught.ts';
import type { Kind } from '../../core/model/tally.ts';

/** The lessons name what was misread. These few need other words to read as a failure. */
const OWN_NAMES: Partial<Record<Kind, string>> = {
  sound: 'A sound result, not taken as enough',
  denied: 'A denial',
  attempts: 'Giving up early, or wasting attempts',
  unfinished: 'Never stopping',
};

export const nameOfKind = (kind: Kind): string => OWN_NAMES[kind] ?? TAUGHT[kind as keyof typeof TAUGHT].what;
