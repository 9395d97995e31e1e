// A history in short phrases, for timelines and screen readers.
import type { Attempt, Observation } from './attempt.ts';
import type { Tool } from './tool.ts';
import { formatNumber, shorten } from './words.ts';

/** "347 × 28", or the arguments as they were written when the tool could not read them. */
export function summariseCall<World>({ call, text }: Attempt, tools: readonly Tool<World>[]): string {
  if (!call) return shorten(text.trim()) || '(nothing)';
  const tool = tools.find(({ name }) => name === call.tool);
  const request = tool?.input.safeParse(call.arguments);
  return tool && request?.success
    ? tool.summarise(request.data)
    : shorten(JSON.stringify(call.arguments) ?? '');
}

export function summariseValue({ value, ...rest }: Observation): string {
  if (typeof value !== 'number') return shorten(JSON.stringify(value) ?? '');
  return `${'rounded' in rest ? '≈ ' : ''}${formatNumber(value)}`;
}

export function summariseObservation(observation: Observation): string {
  return observation.kind === 'result'
    ? `Result: ${summariseValue(observation)}.`
    : `${observation.kind}: ${observation.message}`;
}
