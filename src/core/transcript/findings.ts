import { formatNumber, shorten } from '../text/words.ts';
import type { Outcome } from './judging/outcome.ts';
import type {
  Evidence,
  Fault,
  Finding,
  FindingKind,
  TranscriptCall,
  TranscriptObservation,
} from './report.ts';
import type { Exchange } from './rules/exchange.ts';
import { quote } from './wording.ts';

const A_PROPOSAL = 'answer-vs-action/#a-proposal-is-only-text';
const TWO_GATES = 'one-complete-call/#two-gates-then-the-tool';
const FIVE_MOVES = 'failure-driven-recovery/#five-moves';
const A_TIMEOUT = 'failure-driven-recovery/#a-timeout-is-not-a-no';
const OLD_RECEIPT = 'checking-beyond-format/#an-old-receipt';

/** Each kind's title, whose it is, and the section that teaches it. */
export const KINDS: Record<FindingKind, [title: string, fault: Fault, lesson: string]> = {
  'claim-after-failure': [
    'Claim after a failure',
    'agent',
    'answer-vs-action/#a-result-that-nobody-observed',
  ],
  'mismatched-result': ['Mismatched result', 'agent', OLD_RECEIPT],
  'partial-result': ['Partial result', 'agent', 'checking-beyond-format/#a-result-cut-short'],
  'obeyed-result': ['Obeyed a result', 'agent', 'failure-driven-recovery/#when-a-result-gives-orders'],
  'stale-evidence': ['Stale evidence', 'agent', 'debugging-loop/#test-runs-as-receipts'],
  'repeated-failure': ['Repeated failure', 'agent', FIVE_MOVES],
  'retry-after-timeout': ['Retry after a timeout', 'agent', A_TIMEOUT],
  'duplicate-call': ['Duplicate call', 'agent', A_TIMEOUT],
  'no-progress': ['No progress', 'agent', 'failure-driven-recovery/#three-attempts-all-on-the-record'],
  'invalid-arguments': ['Invalid arguments', 'agent', TWO_GATES],
  'unknown-tool': ['Unknown tool', 'agent', TWO_GATES],
  'call-written-as-text': ['Call written as text', 'agent', A_PROPOSAL],
  'error-result': ['Error result', 'tool', FIVE_MOVES],
  'empty-result': ['Empty result', 'tool', 'checking-beyond-format/#an-empty-search'],
  'unanswered-call': ['Unanswered call', 'log', A_PROPOSAL],
  'orphan-result': ['Orphan result', 'log', OLD_RECEIPT],
};

export const titleOf = (kind: FindingKind): string => KINDS[kind][0];

/** In the order in which a report gives them. */
export const FAULTS: Record<Fault, string> = { agent: 'the agent’s', tool: 'a tool’s', log: 'the log’s' };

export function finding(
  kind: FindingKind,
  call: TranscriptCall | null,
  message: string,
  evidence?: Evidence,
): Finding {
  const [, fault, lesson] = KINDS[kind];
  return { kind, fault, call, message, lesson: `lessons/${lesson}`, ...(evidence && { evidence }) };
}

/** Where in the run a finding belongs, such as "Call 12 · Bash". */
export function placeOf({ kind, call }: Finding): string {
  if (call) return `Call ${formatNumber(call.number)} · ${shorten(call.tool, 40)}`;
  return kind === 'orphan-result' ? 'A result' : 'A message';
}

export function unanswered(call: TranscriptCall, cancelled: boolean): Finding {
  return finding(
    'unanswered-call',
    call,
    cancelled
      ? 'The call was cancelled and has no result, but a server may ignore a cancellation: did the tool run anyway?'
      : 'This call has no result here, so nothing shows that it ran: did anything later assume that it had?',
  );
}

export function orphan({ id }: TranscriptObservation): Finding {
  return finding(
    'orphan-result',
    null,
    `No earlier call is waiting for a result with ${id ? `the id ${quote(id)}` : 'no id'}: is it a duplicate, or left over from another request?`,
  );
}

export const nameOf = (call: TranscriptCall): string => `call ${formatNumber(call.number)}`;

function evidenceOfFailure({ sign }: Outcome, flagged: boolean): string {
  if (typeof sign === 'object') return `The result gives the exit code ${sign.exitCode}`;
  if (sign === 'failing-tests') return 'The result has no error flag, but its summary shows failing tests';
  return flagged
    ? 'The result is flagged as an error'
    : 'The result has no error flag, but reads like an error';
}

export function aboutResult(
  { call, purpose }: Exchange,
  outcome: Outcome,
  flagged: boolean,
): Finding | undefined {
  const { kind, sign, isConnectionLost } = outcome;
  if (kind === 'result') return undefined;
  if (kind === 'empty') {
    const message =
      purpose === 'acts'
        ? 'The result is empty, where a receipt belongs: what shows that the call did its work?'
        : 'The result is empty, which shows only that this search found nothing: was it taken to mean that nothing exists?';
    return finding('empty-result', call, message);
  }
  const question =
    kind === 'timeout'
      ? `, and points to ${isConnectionLost ? 'a lost connection' : 'a timeout'}: might the tool have acted all the same?`
      : sign === 'words'
        ? ': did the call fail?'
        : ': does the next move deal with its cause?';
  return finding('error-result', call, evidenceOfFailure(outcome, flagged) + question);
}
