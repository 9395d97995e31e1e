// A graded round of a scenario: every case once, shuffled, marked as a mystery round is.
import type { Misreading } from '../../rounds/misreading.ts';
import { type PlayedCase, playCases } from '../../rounds/round.ts';
import { rulesOf } from '../../rounds/rules.ts';
import { randomFrom } from '../../rounds/seed.ts';
import type { ScenarioFile } from '../file/format.ts';
import { type Case, casesOf } from './cases.ts';
import { isRoundOf, type Round } from './saved-round.ts';
import type { World } from './world.ts';

/** The lab's names for two of these would send the reader to the wrong section. */
export function misreadingOf({ misreading, state }: PlayedCase<World>): Misreading | undefined {
  if (misreading === 'wrong-number') return 'invariant';
  const isDenial = state.attempts.at(-1)?.observation.kind === 'denied';
  return misreading === 'effects' && isDenial ? 'denied' : misreading;
}

/** Undefined for a round that was played on another scenario, or on this one before an edit. */
export function replayRound(
  file: ScenarioFile,
  round: Round | undefined,
): (Case & PlayedCase<World>)[] | undefined {
  if (!round || !isRoundOf(file, round)) return undefined;
  const dealt = randomFrom(round.seed).shuffle(casesOf(file));
  return playCases(dealt, round.played, rulesOf(round)).map((played, index) => ({
    ...(dealt[index] as Case),
    ...played,
    misreading: misreadingOf(played),
  }));
}
