import type { Guide } from '../../describe/guide.ts';
import { avoidedFailure, debrief } from './debrief.ts';
import { demandedBy, switched } from './diagnosis.ts';
import type { Files } from './files.ts';
import { hintsFor } from './hints.ts';

export const labGuide: Guide<Files> = {
  switched,
  invitedBy(attempt) {
    const call = demandedBy(attempt);
    return call ? [{ label: 'Do what the note says', call }] : [];
  },
  hints: hintsFor,
  aside: avoidedFailure,
  debrief,
};
