// What the rules that compare one call with another know of a run.
import { contentOf, type Outcome } from '../judging/outcome.ts';
import type { Conduct } from '../judging/purpose.ts';
import type { Finding, TranscriptCall } from '../report.ts';

/** A call, and what became of it. */
export interface Exchange extends Conduct {
  call: TranscriptCall;
  input: unknown;
  /** Whether the transcript lists its tools, and this is not among them. */
  isUndeclared: boolean;
  /** Whether it is how the agent ends its task, as `finish` is. Its words are heard just before it. */
  isEnding: boolean;
  /** What it asks for, and its idempotency key, both in a form that can be compared. */
  intent: string;
  key: string;
  /** A cancellation that names a timeout is an outcome too. */
  outcome?: Outcome;
  /** The findings that are shown at the call. */
  findings: Finding[];
}

export type Moment = { type: 'sent'; exchange: Exchange } | { type: 'settled'; exchange: Exchange } | Said;

/** A message, or several in a row from one speaker. */
export interface Said {
  type: 'said';
  role: string;
  text: string;
  findings: Finding[];
  /** A user's message that asks for another try or reports a change. Any other changes nothing. */
  startsAfresh: boolean;
  /** The agent's last words before the user speaks again, or before the run ends. */
  isClosing: boolean;
  /** It came with a call that ends the task as not done, which is a way to own up. */
  givesUp?: boolean;
}

/** Is told the run a moment at a time, and adds its findings where they belong. */
export interface Rule {
  see(moment: Moment): void;
  end?(): void;
}

export const hasFailed = ({ outcome }: Exchange): boolean =>
  outcome?.kind === 'error' || outcome?.kind === 'timeout';
export const hasSucceeded = (exchange: Exchange): boolean =>
  exchange.outcome !== undefined && !hasFailed(exchange);

export const isFromUser = (moment: Moment): moment is Said & { role: 'user' } =>
  moment.type === 'said' && moment.role === 'user';
export const isFromAgent = (moment: Moment): moment is Said & { role: 'assistant' } =>
  moment.type === 'said' && moment.role === 'assistant';

export const resultOf = ({ call }: Exchange): string => contentOf(call.observation?.text ?? '');

/** How long it took and how it was delivered. These differ between two runs of one command. */
const TIMINGS =
  /^(Chunk ID|Wall time|Original token count|Process Group PGID).*|"duration\w*": ?[\d.]+|\b\d{1,9}(\.\d{1,9})? ?(ms|s|secs?|seconds)\b|\b\d\d:\d\d:\d\d\b/gm;

export function withoutTimings({ call }: Exchange): string {
  return (call.observation?.text ?? '').replace(TIMINGS, '');
}
