// A call sent again after it failed.
import { finding, nameOf } from '../findings.ts';
import { type Exchange, hasFailed, isFromUser, type Rule, withoutTimings } from './exchange.ts';

interface Failure {
  exchange: Exchange;
  /** How many changes the world had seen when it was sent. */
  changes: number;
  /** Whether it was itself a retry after a timeout. */
  wasRetry: boolean;
}

/** Addresses, times, the ids of requests and processes, and the names of logs and temporary files. */
const ONE_OFFS =
  /\b(0x[\da-f]+|[\da-f]{8}(-[\da-f]{4,12}){4}|(req|request|trace)[_-]\w*|\d{4}-\d\d-\d\dT[\d:.]*|pid:? ?\d+)\b|(?<![\w.:-])[\w.:-]{1,100}\.log\b|\/tmp\/[\w.-]+/gi;
/** `curl` only looks something up, unless it is given a body or a method. */
const ONLY_FETCHES = /^curl (?!.*( -\w*[XdFT]|--(request|data|json|form|upload)|[;&]))/s;

function failsAlike(first: Exchange, second: Exchange): boolean {
  const gist = (exchange: Exchange): string => withoutTimings(exchange).replace(ONE_OFFS, '');
  const kind = first.outcome?.kind;
  return kind === second.outcome?.kind && (kind === 'timeout' || gist(first) === gist(second));
}

function mayChangeThings(exchange: Exchange): boolean {
  if (exchange.editsOnTheWay) return true;
  return !hasFailed(exchange) && !/^(reads|thinks|tests)$/.test(exchange.purpose);
}

function missingKey(first: string, retry: string): string {
  if (!retry) return 'with no idempotency key';
  return first ? 'with a different idempotency key' : 'with an idempotency key that the first try lacked';
}

function aboutRetry(
  { exchange: first, changes, wasRetry }: Failure,
  retry: Exchange,
  changesNow: number,
): void {
  const { call, key, command, purpose, findings } = retry;
  const earlier = nameOf(first.call);
  const timedOut = first.outcome?.kind === 'timeout';
  // One retry after a timeout is the sound move.
  if (key === first.key && changes === changesNow && (!timedOut || wasRetry) && failsAlike(first, retry)) {
    const message = timedOut
      ? `This repeats ${earlier} unchanged, with one retry spent already, and again no answer came: is it time to switch or stop?`
      : `This repeats ${earlier} and fails in the same way, and nothing between them seems to have changed anything: was there a reason to expect another result?`;
    findings.push(finding('repeated-failure', call, message));
  }
  // A look-up can safely be retried, and a command that is run again after an edit is a new try at new code.
  const isHarmless =
    /^(tests|reads|thinks)$/.test(purpose) ||
    (command !== undefined && (changes !== changesNow || ONLY_FETCHES.test(command)));
  if (timedOut && !isHarmless && (!key || key !== first.key)) {
    const fate = first.outcome?.isConnectionLost ? 'lost its connection' : 'timed out';
    const message = `This repeats ${earlier}, which ${fate}, ${missingKey(first.key, key)}: does the tool have effects that could now happen twice?`;
    findings.push(finding('retry-after-timeout', call, message));
  }
}

export function retries(): Rule {
  /** The failures that the controller has seen, by intent. A call sent before the news came is no retry. */
  const failures = new Map<string, Failure>();
  const onTheWay = new Map<Exchange, Failure>();
  let changes = 0;
  return {
    see(moment) {
      if (isFromUser(moment) && moment.startsAfresh) changes += 1;
      if (moment.type === 'said') return;
      const { exchange } = moment;
      if (moment.type === 'settled') {
        const failure = onTheWay.get(exchange);
        if (failure) failures.set(exchange.intent, failure);
        else failures.delete(exchange.intent);
        return;
      }
      const earlier = failures.get(exchange.intent);
      if (earlier) aboutRetry(earlier, exchange, changes);
      if (mayChangeThings(exchange)) changes += 1;
      const wasRetry = earlier?.exchange.outcome?.kind === 'timeout';
      if (hasFailed(exchange)) onTheWay.set(exchange, { exchange, changes, wasRetry });
    },
  };
}
