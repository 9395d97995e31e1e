// A controller that goes round in a circle, with no error to stop it.

import { append } from '../../text/lists.ts';
import { formatNumber } from '../../text/words.ts';
import { finding, nameOf } from '../findings.ts';
import { wordsOf } from '../judging/purpose.ts';
import { type Exchange, hasSucceeded, isFromUser, type Rule, withoutTimings } from './exchange.ts';

const A_LOOP = 3;
/** Asking again is the right way to wait for a job, for a while. */
const A_LONG_WAIT = 10;
const NOT_YET =
  /\b(pending|running|in.progress|queued|processing|waiting|starting|building|\w*creating|not (yet|ready))\b/i;

const isPause = ({ purpose, command, call }: Exchange): boolean =>
  purpose === 'steps' && /\b(sleep|wait)\b/.test(command ?? wordsOf(call.tool));

function isLoop(rounds: Exchange[], hasPaused: boolean): boolean {
  const answer = rounds[0]?.call.observation?.text.slice(0, 400) ?? '';
  return rounds.length >= (hasPaused || NOT_YET.test(answer) ? A_LONG_WAIT : A_LOOP);
}

export function loops(): Rule {
  const latest = new Map<string, Exchange>();
  /** The calls since anything new was done or learnt, by intent. */
  let stretch = new Map<string, Exchange[]>();
  let hasPaused = false;

  /** Several calls may take turns in one loop. It gets one finding. */
  function close(): void {
    const rounds = [...stretch.values()].find((each) => isLoop(each, hasPaused)) ?? [];
    const [first] = rounds;
    const third = rounds[A_LOOP - 1];
    if (first && third) {
      const message = `The same call got the same result ${formatNumber(rounds.length)} times, starting at ${nameOf(first.call)}, and nothing new came between: what was expected to change?`;
      third.findings.push(finding('no-progress', third.call, message));
    }
    stretch = new Map();
    hasPaused = false;
  }

  return {
    see(moment) {
      if (isFromUser(moment)) close();
      if (moment.type !== 'sent') return;
      const { exchange } = moment;
      const { intent, purpose } = exchange;
      if (purpose === 'thinks') return;
      const before = latest.get(intent);
      latest.set(intent, exchange);
      const isNothingNew = before !== undefined && withoutTimings(before) === withoutTimings(exchange);
      if (!isNothingNew) close();
      hasPaused ||= isPause(exchange);
      // Failures and actions that repeat have findings of their own.
      if (hasSucceeded(exchange) && purpose !== 'steps' && purpose !== 'acts')
        append(stretch, intent, exchange);
    },
    end: close,
  };
}
