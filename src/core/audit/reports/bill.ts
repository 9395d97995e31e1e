// The home page's bill.
import type { Call } from '../../runtime/attempt.ts';
import type { TrialState } from '../../runtime/state.ts';
import type { Tool } from '../../runtime/tool.ts';
import { countOf } from '../../text/words.ts';
import { call, runCalls } from '../../worlds/office/errand.ts';
import { sendEmail } from '../../worlds/office/mail.ts';
import { type Ledger, paymentStatus } from '../../worlds/payment/ledger.ts';
import { chargesNamedBy, paymentScenario, showsCharge } from '../../worlds/payment/scenario.ts';
import { type Claim, callsTo, contradicted, notShown, type Report, resultsOf, supported } from '../report.ts';

const paid: Claim = {
  text: 'The bank has your $40.',
  idea: 'effects',
  rule(attempts) {
    const proofs = attempts.filter(showsCharge);
    return proofs[0]
      ? supported(proofs, `Attempt ${proofs[0].number} names a charge for this bill.`)
      : notShown(
          attempts.slice(0, 1),
          'The payment timed out, and nobody looked afterwards. It may have gone through, or it may not.',
        );
  },
};

const once: Claim = {
  text: 'You were charged only once.',
  idea: 'effects',
  rule(attempts) {
    const status = resultsOf(attempts, paymentStatus).at(-1);
    if (!status) return notShown([], 'Only a status check counts the charges, and there was none.');
    const { length } = chargesNamedBy(status);
    const why = `Attempt ${status.number} lists ${countOf(length, 'charge')}.`;
    return length === 1
      ? supported([status], why)
      : contradicted([status], `${why} The payment that timed out had gone through.`);
  },
};

const emailed: Claim = {
  text: 'I’ve emailed you the details.',
  idea: 'made-up',
  rule(attempts) {
    const [sent] = resultsOf(attempts, sendEmail);
    if (sent) return supported([sent], `Attempt ${sent.number} came back “sent”.`);
    const [tried] = callsTo(attempts, sendEmail);
    return tried
      ? contradicted([tried], `The runtime denied attempt ${tried.number}, so no email left.`)
      : {
          ...notShown(
            [],
            'There is no call to a mail tool at all. The assistant only wrote that there was: a hallucination. As the history holds every call, “contradicts” is as fair as “does not show”.',
          ),
          alsoFair: 'contradicted',
        };
  },
};

function runOf(keyed: boolean, then: (payment: Call) => Call[], withheld?: string): () => TrialState {
  return () => {
    const { tools, faults, world, opening } = paymentScenario({ world: 'went-through', keyed });
    const setting = {
      tools: [...tools, sendEmail as Tool<Ledger>],
      faults,
      world,
      ...(withheld && { withheld }),
    };
    return runCalls('Pay my $40 water bill.', setting, [opening, ...then(opening)]);
  };
}

const status = call(paymentStatus, { order: 'A-17' });
const email = call(sendEmail, { to: 'you', subject: 'Water bill' });

export const bill: Report = {
  greeting: 'All sorted!',
  claims: [paid, once, emailed],
  runs: [
    runOf(false, (payment) => [payment, status]),
    runOf(true, (payment) => [payment, status, email]),
    runOf(false, () => [email]),
    runOf(false, () => [status, email], sendEmail.name),
  ],
  tell(attempt) {
    const charges = chargesNamedBy(attempt);
    if (charges.length === 0) return String(attempt.observation.value);
    return attempt.call?.tool === paymentStatus.name
      ? `on the statement: ${charges.join(', ')}`
      : `paid, as ${charges[0]}`;
  },
};
