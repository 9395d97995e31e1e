// An action that succeeded twice.
import { finding, nameOf } from '../findings.ts';
import { isNamedIn, jobOf, stemsIn } from '../judging/jobs.ts';
import { type Exchange, hasSucceeded, isFromUser, type Rule } from './exchange.ts';

export function duplicates(): Rule {
  const done = new Map<string, Exchange>();
  let calls = 0;
  let asked = { after: 0, stems: new Set<string>() };
  return {
    see(moment) {
      if (isFromUser(moment)) {
        if (moment.startsAfresh || /\b(another|one more|same|second|twice)\b/i.test(moment.text))
          done.clear();
        asked = { after: calls, stems: stemsIn(moment.text) };
      }
      if (moment.type === 'sent') calls += 1;
      if (moment.type !== 'sent' || !hasSucceeded(moment.exchange)) return;
      const { call, intent, key, purpose, findings } = moment.exchange;
      // After something was undone or rewritten, doing it again is the point.
      if (purpose === 'undoes' || purpose === 'edits') done.clear();
      if (purpose !== 'acts' || key) return;
      const first = done.get(intent);
      const isAskedFor = first && first.call.number <= asked.after && isNamedIn(jobOf(first), asked.stems);
      if (!first || isAskedFor) done.set(intent, moment.exchange);
      else {
        const message = `This tool seems to have an effect, and ${nameOf(first.call)} also succeeded, with the same arguments and no idempotency key: did it happen twice?`;
        findings.push(finding('duplicate-call', call, message));
      }
    },
  };
}
