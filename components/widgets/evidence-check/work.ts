import * as z from 'zod/mini';
import { type Judgement, judgements, playEvidence } from '../../../src/core/worlds/evidence/round.ts';
import { defineRound, type RoundWork } from '../../host/round.ts';

export type Work = RoundWork<Judgement>;

export const work = defineRound({
  rules: () => 'evidence 2',
  formatOne: async () => (await import('../../../src/core/saved/format-1/evidence.ts')).evidence,
  move: z.enum(judgements),
  what: 'responses judged rightly',
  play: playEvidence,
});
