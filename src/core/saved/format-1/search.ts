// The search's rules have not changed, so this replays them. Whoever changes them moves the old ones here.
import { type Answer, judgeAnswer } from '../../worlds/search/round.ts';
import { type Inquiry, judgeClaim, playSearches } from '../../worlds/search/scenario.ts';
import type { Migration } from '../played.ts';
import { bothRounds, type OldRound, tally } from './marking.ts';

type Answered = Omit<OldRound, 'played'> & { answers: Answer[]; played: object[][] };

export const searchOf =
  (inquiriesOf: (seed?: number) => Inquiry[]): Migration =>
  ({ draft, calls, claim, earlier = [], seed, rules, lastRound }) => {
    const movesOf = (answer: Partial<Answer>): object[] => [
      ...(answer.calls ?? []),
      ...(answer.claim ? [{ claim: answer.claim }] : []),
    ];
    const answers = claim ? [...earlier, { calls, claim }] : earlier;
    const round = {
      seed,
      rules: claim ? rules : 2,
      answers,
      played: [...earlier, { calls, claim }].map(movesOf),
    };
    const saved = {
      draft,
      round,
      lastRound: lastRound && { ...lastRound, played: lastRound.answers.map(movesOf) },
    };
    return bothRounds<Answered>('search', saved, (old) => {
      // Rules 1 had one customer, and any three searches supported "not found".
      const results = inquiriesOf(old.seed)
        .slice(0, old.rules ? undefined : 1)
        .map((inquiry, at) => {
          const answer = old.answers[at];
          return (
            answer &&
            (old.rules
              ? judgeAnswer(inquiry, answer)
              : judgeClaim(playSearches(inquiry, answer.calls), answer.claim)
            ).passed
          );
        });
      const report = tally(results, 'customers answered rightly');
      return !report || report.done ? report : { ...report, done: true, ungraded: true };
    });
  };
