import { RULES, type Rules } from '../../rounds/rules.ts';
import { LARGEST_SEED, randomFrom } from '../../rounds/seed.ts';
import { type DealtTrial, deal, presetTrial } from './dealt.ts';
import { mysteryPlots } from './plots.ts';
import { ROUND_PRESETS } from './presets.ts';

/** The trials of a mystery round, shuffled. Under rules 1 they were the ten presets. */
export function mysteryCases(seed: number, rules: Rules = RULES): DealtTrial[] {
  const random = randomFrom(seed);
  if (rules === 1)
    return random
      .shuffle(ROUND_PRESETS)
      .map((preset) => presetTrial(preset, random.between(0, LARGEST_SEED)));
  return random.shuffle(mysteryPlots(random)).map((plot) => deal(plot, random));
}
