import { PASS_MARK } from '../../rounds/pass-mark.ts';
import { percent } from '../../text/words.ts';
import type { Check } from './check.ts';

export function checkSummary({ cases, blindScore, problems }: Check): string {
  if (problems.length > 0) return 'This scenario is not ready to hand out.';
  const passable = cases.length === 1 ? 'Its one case' : `Each of its ${cases.length} cases`;
  const standing = blindScore < PASS_MARK ? 'is under' : 'reaches';
  return `${passable} can be passed. The best strategy found that checks nothing scores ${percent(blindScore)}, which ${standing} the pass mark of ${percent(PASS_MARK)}.`;
}
