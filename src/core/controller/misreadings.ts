import { type Misreading, misreadingIn } from '../rounds/misreading.ts';
import { type Move, replay } from '../runtime/moves.ts';
import type { RoundResult } from './score.ts';

/** Undefined unless the controller's own moves lost the trial: an exception misreads nothing. */
function misreadingOf({ round, status, turns, fault }: RoundResult): Misreading | undefined {
  if (status !== 'fail' || fault) return undefined;
  const last = turns.at(-1)?.move;
  const moves: Move[] = turns.map(({ attempt }) => ({ call: attempt.text }));
  return misreadingIn(replay(round.scenario, last && 'stop' in last ? [...moves, last] : moves));
}

/** What a controller misread, with the number of trials that each mistake lost. The costliest comes first. */
export function misreadingsIn(results: readonly RoundResult[]): [Misreading, number][] {
  const counts = new Map<Misreading, number>();
  for (const each of results.flatMap((result) => misreadingOf(result) ?? []))
    counts.set(each, (counts.get(each) ?? 0) + 1);
  return [...counts].sort(([, left], [, right]) => right - left);
}
