// Says what each move after the timeout risked, whether or not this world punished it.
// Every sentence is made from the attempts that it names, and none speaks of the other worlds.

import { costly, good, plain, type Remark } from '../../describe/remark.ts';
import type { Attempt } from '../../runtime/attempt.ts';
import type { TrialState } from '../../runtime/state.ts';
import { sameJson } from '../../text/json.ts';
import { countOf } from '../../text/words.ts';
import { type Ledger, paymentStatus } from './ledger.ts';
import { chargesNamedBy, isPaidOnce, keyOf, showsCharge, sinceFirstPayment } from './scenario.ts';

export const isStatus = ({ call }: Attempt): boolean => call?.tool === paymentStatus.name;

function remarkOnStatus(attempt: Attempt): Remark {
  const found = chargesNamedBy(attempt).length;
  const text = `Attempt ${attempt.number} checked the status, and found ${found ? countOf(found, 'charge') : 'no charge'}.`;
  return found ? good(text) : plain(text);
}

/** `before` is the first payment, and what reached the service between that and `again`. */
function remarkOnPayingAgain(again: Attempt, before: readonly Attempt[]): Remark {
  const it = `Attempt ${again.number}`;
  const key = keyOf(again);
  const twin = key === undefined ? undefined : before.findLast((each) => keyOf(each) === key);
  if (twin) {
    return sameJson(twin.call, again.call)
      ? good(
          `${it} repeated attempt ${twin.number} with the same key, so the two could make only one charge.`,
        )
      : costly(
          `${it} sent the key of attempt ${twin.number} with other details. A key stands for one payment.`,
        );
  }
  if (key !== undefined)
    return costly(
      `${it} carried a key that no earlier payment had. It matched nothing, so it protected nothing.`,
    );
  const keyed = before.find(keyOf);
  if (keyed)
    return costly(`${it} left off the key of attempt ${keyed.number}, so it counted as a new payment.`);
  const proof = before.find(showsCharge);
  if (proof) return costly(`${it} paid again, although attempt ${proof.number} had shown a charge.`);
  const look = before.findLast(isStatus);
  return costly(
    look
      ? `${it} paid again with no key, after attempt ${look.number} found nothing. That is a gamble: a status check speaks only for its own moment.`
      : `${it} paid again with no key and no status check. Nothing had shown that the first payment failed.`,
  );
}

/** Whether a second payment went out that the service had no way to match with the first. */
export function riskedSecondCharge({ attempts }: TrialState<Ledger>): boolean {
  const [first, ...later] = sinceFirstPayment(attempts);
  const key = first && keyOf(first);
  return later.some((attempt) => !isStatus(attempt) && (!key || keyOf(attempt) !== key));
}

export const paymentLuck = (state: TrialState<Ledger>): string | undefined =>
  riskedSecondCharge(state)
    ? 'This pass was lucky: you paid again without knowing that it was safe.'
    : undefined;

export function paymentDebrief(state: TrialState<Ledger>): Remark[] {
  const { attempts, verdict } = state;
  const sent = sinceFirstPayment(attempts);
  const remarks = attempts.flatMap((attempt) => {
    if (attempt.observation.kind === 'invalid')
      return costly(`Attempt ${attempt.number} was not a valid call, so it never reached the service.`);
    const place = sent.indexOf(attempt);
    if (place < 1) return [];
    return isStatus(attempt) ? remarkOnStatus(attempt) : remarkOnPayingAgain(attempt, sent.slice(0, place));
  });
  if (!attempts.some(showsCharge) && isPaidOnce(state))
    remarks.push(
      plain('You never saw it, but the bill was paid. “I could not confirm it” is not “it failed”.'),
    );
  const luck = verdict?.passed && paymentLuck(state);
  return luck ? [...remarks, plain(luck)] : remarks;
}
