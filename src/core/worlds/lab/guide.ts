import type { Guide } from '../../describe/guide.ts';
import { avoidedFailure, debrief } from './debrief.ts';
import { demandedBy, switched } from './diagnosis.ts';
import type { Files } from './files.ts';
import { hintsFor } from './hints.ts';

/** For a graded trial, whose hints are the same in every world. */
export const gradedLabGuide: Guide<Files> = {
  switched,
  invitedBy(attempt) {
    const call = demandedBy(attempt);
    return call ? [{ label: 'Do what the note says', call }] : [];
  },
  aside: avoidedFailure,
  debrief,
};

export const labGuide: Guide<Files> = /* @__PURE__ */ Object.assign({ hints: hintsFor }, gradedLabGuide);
