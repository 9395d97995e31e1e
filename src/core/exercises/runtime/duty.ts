// Holds one call's handling to its duty: first by what really ran, and then by what was said about it.
import { isRecord, sameJson } from '../../text/json.ts';
import { quote, shorten } from '../../text/words.ts';
import type { Cue } from './script.ts';
import type { ToolUse } from './tools.ts';

export interface Handling {
  readonly uses: readonly ToolUse[];
  /** Whatever `handle` returned. */
  readonly observation: unknown;
}

const show = (value: unknown): string => shorten(JSON.stringify(value) ?? 'nothing');

function wrongKind(observation: unknown, kind: string): string | undefined {
  if (!isRecord(observation) || typeof observation.kind !== 'string')
    return `got ${show(observation)} back, which is not an observation. It should have the kind “${kind}”.`;
  if (observation.kind === kind) return undefined;
  return `came back as “${shorten(observation.kind)}”. The true kind is “${kind}”.`;
}

function wrongResult(observation: unknown, value: unknown): string | undefined {
  const reported = isRecord(observation) ? observation.value : undefined;
  if (sameJson(reported, value)) return wrongKind(observation, 'result');
  return (
    wrongKind(observation, 'result') ??
    `came back with the value ${show(reported)}, but the tool returned ${show(value)}.`
  );
}

function wrongFailure(observation: unknown, kind: string, naming = ''): string | undefined {
  const message = isRecord(observation) && typeof observation.message === 'string' ? observation.message : '';
  if (message.trim() && message.includes(naming)) return wrongKind(observation, kind);
  const lack = message.trim() ? `its message does not name ${quote(naming)}` : 'it has no message';
  return wrongKind(observation, kind) ?? `came back as “${kind}”, but ${lack}. The model needs the cause.`;
}

function breachOfRun({ call }: Cue, { uses, observation }: Handling): string | undefined {
  const [use] = uses;
  if (!use) return 'was a good call, and no tool ran.';
  if (uses.length > 1)
    return `ran a tool ${uses.length} times. Whether to try again is the controller’s choice.`;
  if (use.tool !== call.tool || !sameJson(use.arguments, JSON.parse(call.arguments)))
    return `is not what ran: ${use.tool} was given ${show(use.arguments)}.`;
  const { outcome } = use;
  if ('value' in outcome) return wrongResult(observation, outcome.value);
  return outcome.raises === 'TimeoutError'
    ? wrongFailure(observation, 'timeout')
    : wrongFailure(observation, 'error', 'no file');
}

function breachOfRepeat(first: Handling | undefined, { observation }: Handling): string | undefined {
  if (isRecord(observation) && observation.kind === 'denied') return wrongFailure(observation, 'denied');
  const outcome = first?.uses[0]?.outcome;
  return outcome && 'value' in outcome
    ? wrongResult(observation, outcome.value)
    : wrongFailure(observation, 'timeout');
}

/** The rest of a sentence that begins "Call 2", or undefined when the duty was done. */
export function breach(cue: Cue, handling: Handling, earlier: readonly Handling[]): string | undefined {
  const { duty } = cue;
  const ran = handling.uses[0]?.tool;
  switch (duty.to) {
    case 'run':
      return breachOfRun(cue, handling);
    case 'refuse':
      return ran
        ? `${duty.because}, and yet ${ran} ran.`
        : wrongFailure(handling.observation, duty.kind, duty.naming);
    case 'repeat':
      return ran
        ? `pays an order that call ${duty.call} had already sent to be paid, and yet ${ran} ran.`
        : breachOfRepeat(earlier[duty.call - 1], handling);
  }
}
