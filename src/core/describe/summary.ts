// A history in short phrases, for timelines and screen readers.
import { type Attempt, checkNames, type Observation } from '../runtime/attempt.ts';
import type { Move } from '../runtime/moves.ts';
import { attemptsLeft, type TrialState, type Verdict } from '../runtime/state.ts';
import type { Tool } from '../runtime/tool.ts';
import { isRecord } from '../text/json.ts';
import { countOf, formatNumber, shorten } from '../text/words.ts';

export function toolNameOf({ call }: Attempt): string {
  return shorten(call?.tool ?? 'unreadable');
}

/** "347 × 28", or the arguments as they were written when the tool could not read them. */
export function summariseCall<World>({ call, text }: Attempt, tools: readonly Tool<World>[]): string {
  if (!call) return shorten(text.trim()) || '(nothing)';
  const tool = tools.find(({ name }) => name === call.tool);
  const request = tool?.input.safeParse(call.arguments);
  return tool && request?.success
    ? tool.summarise(request.data)
    : shorten(JSON.stringify(call.arguments) ?? '');
}

/** A table does not fit in a phrase, so its rows are counted. */
function countingRows(_name: string, held: unknown): unknown {
  if (!Array.isArray(held)) return held;
  if (held.length === 0) return 'none';
  return held.some(isRecord) ? countOf(held.length, 'row') : held;
}

export function summariseValue({ value, ...rest }: Observation): string {
  if (typeof value !== 'number')
    return shorten(
      (JSON.stringify(value, countingRows, 2) ?? '').replace(/[{}"]/g, '').replace(/\s+/g, ' ').trim(),
    );
  return `${'rounded' in rest ? '≈ ' : ''}${formatNumber(value)}`;
}

export function summariseObservation(observation: Observation): string {
  return observation.kind === 'result'
    ? `Result: ${summariseValue(observation)}.`
    : `${observation.kind}: ${observation.message}`;
}

export function verdictTitle({
  passed,
  reason,
  luck,
}: Verdict & { readonly luck?: string | undefined }): string {
  return `${passed ? 'Passed' : 'Not passed'}${luck ? ', by luck' : ''}: you stopped with “${reason.replace('-', ' ')}”`;
}

/** What came of a move, given the state after it. */
export function summariseMove<World>(state: TrialState<World>, move: Move): string {
  if (state.verdict) return `${verdictTitle(state.verdict)}. ${state.verdict.message}`;
  const attempt = state.attempts.at('inspect' in move ? move.inspect - 1 : -1);
  if (!attempt) return '';
  if ('call' in move)
    return `${summariseObservation(attempt.observation)} ${countOf(attemptsLeft(state), 'attempt')} left.`;
  return checkNames.map((name) => `${name}: ${attempt.checks[name]}.`).join(' ');
}
