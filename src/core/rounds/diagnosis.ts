import type { Attempt } from '../runtime/attempt.ts';

/** What an attempt shows, in the lessons' words. */
export type Diagnosis =
  | 'sound'
  | 'invalid'
  | 'denied'
  | 'timeout'
  | 'malformed'
  | 'error'
  | 'old-receipt'
  | 'wrong-number'
  | 'wrong-question';

export function diagnose({ observation, checks }: Attempt): Diagnosis {
  if (observation.kind === 'closed') return 'error';
  if (observation.kind !== 'result') return observation.kind;
  if (checks.provenance === 'fail') return 'old-receipt';
  if (checks.task === 'fail') return 'wrong-question';
  return checks.arithmetic === 'fail' ? 'wrong-number' : 'sound';
}
