import { formatNumber, shorten } from '../text/words.ts';
import type { Outcome } from './judging/outcome.ts';
import type { Finding, FindingKind, TranscriptCall, TranscriptObservation } from './report.ts';
import type { Exchange } from './rules/exchange.ts';
import { quote } from './wording.ts';

export const FINDING_TITLES: Record<FindingKind, string> = {
  'unanswered-call': 'Unanswered call',
  'orphan-result': 'Orphan result',
  'invalid-arguments': 'Invalid arguments',
  'error-result': 'Error result',
  'repeated-failure': 'Repeated failure',
  'retry-after-timeout': 'Retry after a timeout',
  'empty-result': 'Empty result',
  'duplicate-call': 'Duplicate call',
  'stale-evidence': 'Stale evidence',
  'no-progress': 'No progress',
  'unknown-tool': 'Unknown tool',
  'call-written-as-text': 'Call written as text',
};

export const LESSONS: Record<FindingKind, string> = {
  'unanswered-call': 'answer-vs-action/#a-proposal-is-only-text',
  'orphan-result': 'checking-beyond-format/#an-old-receipt',
  'invalid-arguments': 'one-complete-call/#two-gates-then-the-tool',
  'error-result': 'failure-driven-recovery/#five-moves',
  'repeated-failure': 'failure-driven-recovery/#five-moves',
  'retry-after-timeout': 'failure-driven-recovery/#a-timeout-is-not-a-no',
  'empty-result': 'checking-beyond-format/#an-empty-search',
  'duplicate-call': 'failure-driven-recovery/#a-timeout-is-not-a-no',
  'stale-evidence': 'debugging-loop/#test-runs-as-receipts',
  'no-progress': 'failure-driven-recovery/#three-attempts-all-on-the-record',
  'unknown-tool': 'one-complete-call/#two-gates-then-the-tool',
  'call-written-as-text': 'answer-vs-action/#a-proposal-is-only-text',
};

export function finding(kind: FindingKind, call: TranscriptCall | null, message: string): Finding {
  return { kind, call, message, lesson: `lessons/${LESSONS[kind]}` };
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
