import { sameJson } from '../text/json.ts';
import { countOf } from '../text/words.ts';
import { type Finding, fail, pass, type Receipt } from './attempt.ts';
import type { Dispatch, Task } from './scenario.ts';

/** Is the receipt about this call, and about this moment? */
export function provenance<World>(
  receipt: Receipt,
  { call, tool }: Dispatch<World>,
  revision: number,
  freshness: Task<World>['freshness'],
): Finding {
  const problems: string[] = [];
  if (!sameJson(receipt.request, call.arguments)) {
    problems.push(
      `The receipt is for ${tool.summarise(receipt.request)}; the call was ${tool.summarise(call.arguments)}.`,
    );
  }
  if (receipt.revision !== revision) {
    problems.push(`It carries revision ${receipt.revision}, where ${revision} was due.`);
  }
  if (freshness) {
    const age = (Date.parse(freshness.now) - Date.parse(receipt.timestamp ?? '')) / 60_000;
    const allowed = `the task allows ${freshness.minutes}`;
    if (!(age >= 0)) problems.push('It has no believable timestamp, so its age is unknown.');
    else if (age > freshness.minutes)
      problems.push(`It is ${countOf(Math.ceil(age), 'minute')} old; ${allowed}.`);
  }
  if (problems.length > 0) return fail(problems.join(' '));
  return pass(
    `The request copy and the revision match this call${freshness ? ', and it is recent enough' : ''}.`,
  );
}
