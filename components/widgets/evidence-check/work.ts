import * as z from 'zod/mini';
import { PASS_MARK } from '../../../src/core/rounds/pass-mark.ts';
import { type Judgement, judgements, playEvidence } from '../../../src/core/worlds/evidence/round.ts';
import { defineRound, type RoundWork } from '../../host/round.ts';

export type Work = RoundWork<Judgement>;

const round = defineRound({
  rules: () => 'evidence 3',
  formatOne: async () => (await import('../../../src/core/saved/format-1/evidence.ts')).evidence,
  move: z.enum(judgements),
  what: 'everyday receipts judged rightly',
  play: playEvidence,
});

export const work: typeof round = {
  ...round,
  assess(saved, cell) {
    const report = round.assess(saved, cell);
    // Each kind of line is wrong only once, so forgiving one miss would pass someone who never reads it.
    return report && report.score < 1 ? { ...report, score: report.score * PASS_MARK } : report;
  },
};
