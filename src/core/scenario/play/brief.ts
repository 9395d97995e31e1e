// What the learner is told before a case begins.

import { USUAL_ALLOWANCE } from '../../runtime/scenario.ts';
import { countOf } from '../../text/words.ts';
import type { ScenarioFile } from '../file/format.ts';
import { NOW_IN_WORDS } from './clock.ts';

export function taskText({ task, evidence: { maxMinutesOld } }: ScenarioFile): string {
  if (maxMinutesOld === undefined) return task;
  return `${task} ${NOW_IN_WORDS}, and a result may be ${countOf(maxMinutesOld, 'minute')} old at most.`;
}

export const allowanceOf = ({ allowance = USUAL_ALLOWANCE }: ScenarioFile): number => allowance;
