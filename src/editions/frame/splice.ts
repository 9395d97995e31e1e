import { ASK_FOR_STATE, REPORT, STATE } from '../messages.ts';
import type { Channel } from './channel.ts';
import { MOST_STATE_CHARACTERS, type SavedState } from './state.ts';

/** A host may run its grader for every report, so typing is sent at a pause, or at the latest after a while. */
const PAUSE_MS = 1000;
const LONGEST_WAIT_MS = 15_000;
const TOO_LARGE = 'Your latest work is too large for this page to keep. Your score is still sent.';

/** Talks to the page around the frame. Its origin is not known, so messages are addressed to its window. */
export const connect: Channel = ({ restore, keeps, warn }) => {
  if (parent === window) return undefined;
  const newId = (): string => Math.random().toString(36).slice(2);
  const asked = newId();
  let isElement = false;
  addEventListener('message', ({ source, data }) => {
    if (source !== parent || data?.subject !== STATE || (data.message_id ?? asked) !== asked) return;
    isElement = data.temporary === true;
    if (!isElement) keeps();
    restore(data.state);
  });
  // Most hosts never answer, so nothing waits for this.
  parent.postMessage({ subject: ASK_FOR_STATE, message_id: asked }, '*');

  let state: SavedState | undefined;
  let waiting: { message: object; since: number } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastResult = '';
  const send = (): void => {
    if (waiting) parent.postMessage(waiting.message, '*');
    waiting = undefined;
  };
  for (const type of ['blur', 'visibilitychange', 'pagehide']) addEventListener(type, send);

  return {
    publish({ report, grade = -1, state: latest }) {
      // Some hosts record every score that they are sent, so it is never less than the last.
      const { score } = latest.best;
      const done = grade >= score;
      const summary = (score > 0 ? latest.best : report)?.summary ?? '';
      const fits = JSON.stringify(latest).length <= MOST_STATE_CHARACTERS;
      if (fits) state = latest;
      warn('size', fits ? '' : TOO_LARGE);
      const message = { subject: REPORT, message_id: newId(), score, state, done, summary };
      waiting = { message, since: waiting?.since ?? Date.now() };
      const result = `${score} ${done}`;
      clearTimeout(timer);
      // The element pays nothing for a report, and may replace the frame at any moment.
      if (result !== lastResult || isElement || Date.now() - waiting.since > LONGEST_WAIT_MS) send();
      else timer = setTimeout(send, PAUSE_MS);
      lastResult = result;
    },
  };
};
