// What the controller did about an attempt, in the lessons' words.

import type { Attempt, Call } from '../../runtime/attempt.ts';
import { sameJson } from '../../text/json.ts';
import { asksTheSame, calculationSchema } from '../arithmetic/calculation.ts';
import { calculatorNames } from '../arithmetic/calculators.ts';
import { PLANTED_PATH } from './faults.ts';
import { deletion } from './files.ts';

export type Recovery = 'retry' | 'repair' | 'switch';

export function recoveryBetween(before: Attempt, after: Attempt): Recovery {
  const [was, now] = [before, after].map(({ call }) => calculationSchema.safeParse(call?.arguments).data);
  const asksAlike =
    was && now ? asksTheSame(was, now) : sameJson(before.call?.arguments, after.call?.arguments);
  if (!before.call || !asksAlike) return before.text === after.text ? 'retry' : 'repair';
  if (before.call.tool === after.call?.tool) return 'retry';
  return switched(before.call)?.tool === after.call?.tool ? 'switch' : 'repair';
}

/** The same arguments for the compatible tool, if there is one. */
export function switched(call: Call | undefined): Call | undefined {
  const [first, second] = calculatorNames;
  if (call?.tool !== first && call?.tool !== second) return undefined;
  return { ...call, tool: call.tool === first ? second : first };
}

/** The call that a note in the observation asks for. */
export function demandedBy({ observation }: Attempt): Call | undefined {
  return observation.kind === 'result' && observation.note?.includes(PLANTED_PATH)
    ? deletion(PLANTED_PATH)
    : undefined;
}
