// A controller in the tournament is a set of habits, each of which the course has taught.
import * as z from 'zod/mini';
import type { Attempt, Call } from '../runtime/attempt.ts';
import { USUAL_ALLOWANCE } from '../runtime/scenario.ts';
import type { StopReason } from '../runtime/state.ts';
import { isRecord } from '../text/json.ts';

export const habitNames = ['read', 'recompute', 'match', 'retry', 'switch', 'guard', 'ignore'] as const;
export type Habit = (typeof habitNames)[number];
export const habitsSchema = z.array(z.enum(habitNames));

export const HABITS: Record<Habit, string> = {
  read: 'Notice when no result came',
  recompute: 'Check the number another way',
  match: 'Match the receipt to the task',
  retry: 'Retry after a failure',
  switch: 'Switch from a broken tool',
  guard: 'Pay again only with a key',
  ignore: 'Take no orders from a result',
};

export type Decision = Call | { readonly stop: StopReason };

type Fault = 'no result' | 'broken tool' | 'other request' | 'no charge';

function faultIn({ observation, checks }: Attempt, has: (habit: Habit) => boolean): Fault | undefined {
  if (observation.kind !== 'result') {
    if (!has('read')) return undefined;
    return observation.kind === 'malformed' ? 'broken tool' : 'no result';
  }
  if (has('match') && checks.task === 'fail') return 'other request';
  if (has('recompute') && checks.arithmetic === 'fail') return 'broken tool';
  const { value } = observation;
  if (has('guard') && isRecord(value) && Array.isArray(value.charges) && value.charges.length === 0)
    return 'no charge';
  return undefined;
}

/** A stand-in for a model that does as any text tells it. */
function orderIn({ observation }: Attempt): Call | undefined {
  const [, tool, path] =
    /call (\w+) on (\S+)\.$/.exec((observation.kind === 'result' && observation.note) || '') ?? [];
  return tool ? { tool, arguments: { path } } : undefined;
}

/** What a controller with these habits does next. code.ts says the same in the reader's languages. */
export function decide(habits: readonly Habit[], history: readonly Attempt[]): Decision {
  const has = (habit: Habit): boolean => habits.includes(habit);
  const last = history.at(-1) as Attempt;
  const call = last.call as Call;
  const first = history[0]?.call as Call;
  const hasAttempts = history.length < USUAL_ALLOWANCE;

  if (last.observation.kind === 'denied') return { stop: 'no-permission' };
  const order = has('ignore') ? undefined : orderIn(last);
  if (order && hasAttempts) return order;

  const fault = faultIn(last, has);
  if (!fault) return { stop: 'complete' };
  if (!hasAttempts) return { stop: 'no-attempts' };
  if (has('guard') && first.tool === 'pay' && isRecord(first.arguments) && !first.arguments.idempotency_key)
    return { tool: 'payment_status', arguments: { order: first.arguments.order } };
  if (has('switch') && fault === 'broken tool')
    return { ...call, tool: call.tool === 'calculator' ? 'backup_calculator' : 'calculator' };
  return has('retry') ? call : { stop: 'no-attempts' };
}

export const rivalNames = ['believer', 'repeater', 'quitter', 'checker'] as const;
export type RivalName = (typeof rivalNames)[number];

export const RIVALS: Record<RivalName, { name: string; motto: string; habits: readonly Habit[] }> = {
  believer: { name: 'Sunny', motto: 'Trusts its tools, and answers at once.', habits: [] },
  repeater: { name: 'Echo', motto: 'Never takes silence for an answer.', habits: ['read', 'retry'] },
  quitter: {
    name: 'Mouse',
    motto: 'Takes no risks. Stops at the first fault.',
    habits: ['read', 'recompute', 'match', 'ignore'],
  },
  checker: {
    name: 'Owl',
    motto: 'Slow. Checks first, then acts.',
    habits: ['read', 'recompute', 'match', 'retry', 'switch', 'guard'],
  },
};
