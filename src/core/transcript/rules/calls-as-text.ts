// A call that stayed in a message, as words.

import { append } from '../../text/lists.ts';
import { finding } from '../findings.ts';
import { callIn } from '../formats/in-text.ts';
import type { Finding } from '../report.ts';
import { quote } from '../wording.ts';
import { isFromUser, type Rule } from './exchange.ts';

export function callsAsText(isTool: (name: string) => boolean): Rule {
  /** Calls in words that no real call has followed yet, by tool. */
  const waiting = new Map<string | undefined, Finding[][]>();

  function close(): void {
    for (const [tool, messages] of waiting) {
      const message = `This message holds what looks like a call${tool ? ` to ${quote(tool)}` : ''}, but only as text, and no real call followed it: does anything later assume that it ran?`;
      for (const findings of messages) findings.push(finding('call-written-as-text', null, message));
    }
    waiting.clear();
  }

  return {
    see(moment) {
      if (isFromUser(moment)) close();
      if (moment.type === 'sent') {
        waiting.delete(moment.exchange.call.tool);
        waiting.delete(undefined);
      } else if (moment.type === 'said' && /^(assistant|reasoning)$/.test(moment.role)) {
        const written = callIn(moment.text, isTool);
        if (written) append(waiting, written.tool, moment.findings);
      }
    },
    end: close,
  };
}
