import { answerSchema, dealAudit, isRight, STANDINGS } from '../../../src/core/audit/round.ts';
import { defineRound } from '../../host/round.ts';

export const work = defineRound({
  rules: () => 'audit 1',
  move: answerSchema,
  what: 'claims judged rightly',
  play: ({ seed, played }) =>
    dealAudit(seed).map((each, at) => {
      const [answer] = played[at] ?? [];
      return {
        ...each,
        title: `“${each.claim.text}” ${STANDINGS[each.ruling.standing]}.`,
        answer,
        misreading: answer && !isRight(each.ruling, answer) ? each.claim.idea : undefined,
        mark: answer ? { passed: isRight(each.ruling, answer) } : undefined,
      };
    }),
});
export type Work = typeof work.initial;
