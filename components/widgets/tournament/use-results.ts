import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Standing } from '../../../src/core/tournament/commentary.ts';
import { type Habit, RIVALS, type RivalName, rivalNames } from '../../../src/core/tournament/habits.ts';
import { type Run, tournamentFor } from '../../../src/core/tournament/run.ts';
import { tallyOf } from '../../../src/core/tournament/tally.ts';

export interface Entrant extends Standing {
  readonly id: RivalName | 'yours';
  readonly runs: readonly Run[];
}

/** With the settings that they came from, which may be a moment behind the controls. */
export interface Results {
  readonly rate: number;
  readonly habits: readonly Habit[];
  readonly rivals: readonly Entrant[];
  readonly own: Entrant;
}

/** The page gets a turn this often, so that a slow phone's slider still follows the finger. */
const SLICE_MS = 10;

export function useResults(
  seed: number | undefined,
  rate: number,
  habits: readonly Habit[],
  isWanted: boolean,
): Results | undefined {
  const tournament = useMemo(() => (isWanted ? tournamentFor(seed) : []), [seed, isWanted]);
  const [results, setResults] = useState<Results>();
  useEffect(() => {
    if (!isWanted) return setResults(undefined);
    let isStale = false;
    let sliceBegan = performance.now();
    const play = async (id: Entrant['id'], name: string, held: readonly Habit[]): Promise<Entrant> => {
      const runs: Run[] = [];
      for (const runErrand of tournament) {
        if (isStale) break;
        runs.push(runErrand(held, rate));
        if (performance.now() - sliceBegan < SLICE_MS) continue;
        await new Promise((resume) => setTimeout(resume));
        sliceBegan = performance.now();
      }
      return { id, name, runs, tally: tallyOf(runs) };
    };
    void (async () => {
      const rivals: Entrant[] = [];
      for (const id of rivalNames) rivals.push(await play(id, RIVALS[id].name, RIVALS[id].habits));
      const own = await play('yours', 'Yours', habits);
      if (!isStale) setResults({ rate, habits, rivals, own });
    })();
    return () => {
      isStale = true;
    };
  }, [tournament, rate, habits.join()]);
  return results;
}
