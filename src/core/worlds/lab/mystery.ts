import { randomFrom } from '../../rounds/seed.ts';
import { type DealtTrial, deal } from './dealt.ts';
import { mysteryPlots } from './plots.ts';

/** The trials of a mystery round, shuffled. */
export function mysteryCases(seed: number): DealtTrial[] {
  const random = randomFrom(seed);
  return random.shuffle(mysteryPlots(random)).map((plot) => deal(plot, random));
}
