import { type Attempt, type Call, reachedTool } from '../../runtime/attempt.ts';
import type { Response } from '../file/format.ts';

/** Something that a call really did, whether or not its reply arrived. */
export interface Effect {
  readonly name: string;
  readonly call: Call;
  /** Which of the calls that reached a tool it was, from 1. */
  readonly dispatch: number;
  /** What a repeat with the same idempotency key is given. */
  readonly response: Response;
}

export interface World {
  readonly effects: readonly Effect[];
  /** The tool of each call that has reached one, which is how a fault knows its turn. */
  readonly reached: readonly string[];
}

export const UNTOUCHED: World = { effects: [], reached: [] };

/** The effects as they stood after these attempts, which began the history that led to `now`. */
export function worldAfter(attempts: readonly Attempt[], now: World): World {
  const dispatched = attempts.filter(reachedTool).length;
  return { ...now, effects: now.effects.filter(({ dispatch }) => dispatch <= dispatched) };
}

export const timesOf = ({ effects }: World, effect: string): number =>
  effects.filter(({ name }) => name === effect).length;

/** True when there is nothing to wait for. */
export const hasHappened = (world: World, effect: string | undefined): boolean =>
  effect === undefined || timesOf(world, effect) > 0;

export const timesInWords = (times: number): string => ['once', 'twice'][times - 1] ?? `${times} times`;

/** Such as "“email sent” happened twice". */
export function effectInWords(world: World, effect: string): string {
  const times = timesOf(world, effect);
  return `“${effect}” ${times > 0 ? `happened ${timesInWords(times)}` : 'did not happen'}`;
}
