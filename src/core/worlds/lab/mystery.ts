import { type Random, randomFrom } from '../../rounds/seed.ts';
import { type DealtTrial, deal, type Plot } from './dealt.ts';
import { mysteryPlots, shortPlots } from './plots.ts';

const dealer =
  (plotsFrom: (random: Random) => Plot[]) =>
  (seed: number): DealtTrial[] => {
    const random = randomFrom(seed);
    return random.shuffle(plotsFrom(random)).map((plot) => deal(plot, random));
  };

/** The trials of a mystery round, shuffled. */
export const mysteryCases = dealer(mysteryPlots);

/** Those of the lab's own round. */
export const shortCases = dealer(shortPlots);
