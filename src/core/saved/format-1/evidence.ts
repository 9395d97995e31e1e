import { LARGEST_SEED, randomFrom } from '../../rounds/seed.ts';
import { factorableSeed } from '../../worlds/lab/dealt.ts';
import type { Migration } from '../played.ts';
import { bothRounds, type OldRound, tally } from './marking.ts';

type Judged = Omit<OldRound, 'played'> & { judged: string[] };

const OLD_RECEIPT = 'provenance task';

/** The right answers to each case. It draws from the seed just as the deal did, and needs none of the cases. */
function answerKey({ seed = 0, rules }: Omit<OldRound, 'played'>): string[] {
  const random = randomFrom(seed);
  const dealing = (answers: string | undefined): string => {
    void (rules ? factorableSeed(random) : random.between(0, LARGEST_SEED));
    return String(answers);
  };
  const eitherWayRound = (answers: string): string => [dealing(answers), random.between(0, 1)][0] as string;
  const dealt = rules
    ? [
        ...['accept', 'accept', 'arithmetic', 'arithmetic'].map(eitherWayRound),
        ...[random.between(0, 1) ? 'task' : OLD_RECEIPT, 'format', 'provenance task', 'accept'].map(dealing),
      ]
    : [
        ...['accept', 'arithmetic', 'format', 'provenance', 'accept'].map(dealing),
        dealing(random.shuffle(['accept', 'task', OLD_RECEIPT])[0]),
      ];
  return ['task', OLD_RECEIPT, ...random.shuffle(dealt)];
}

export const evidence: Migration = ({
  round,
  lastRound,
  reviewing,
}: {
  round?: Judged;
  lastRound?: Judged;
  reviewing?: boolean;
}) => {
  const moved = (old?: Judged, isReviewing?: boolean): (Judged & { played: string[][] }) | undefined =>
    old && { ...old, played: [...old.judged.map((each) => [each]), ...(isReviewing ? [] : [[]])] };
  return bothRounds('evidence', { round: moved(round, reviewing), lastRound: moved(lastRound) }, (old) => {
    const results = answerKey(old).map((right, at) =>
      old.judged[at] ? right.includes(old.judged[at]) : undefined,
    );
    return tally(results.slice(old.rules ? 2 : 0), 'responses judged rightly');
  });
};
