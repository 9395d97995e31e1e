// A widget's way of talking to a learning management system.

import { attempt } from '../../site/page/attempt.ts';
import type { Channel } from '../frame/channel.ts';
import { part } from '../frame/part.ts';
import { MOST_SUSPEND_DATA, pack, unpack } from './pack.ts';
import { FINISH, openSession } from './session.ts';

const NO_SYSTEM =
  'No course system answered, so your score is not being recorded. Use “Copy my result” to hand it in.';
const TOO_LONG =
  'Your latest work is too long for the course system to keep, so another computer will resume from an earlier point. Your score is still recorded.';

interface Copy {
  readonly state: unknown;
  /** The best grade, from 0 to 1. */
  readonly earned?: number;
  readonly at: number;
  readonly isSaved: boolean;
}

export const connect: Channel = (frame) => {
  const finish = Object.assign(document.createElement('button'), {
    className: 'te-button',
    textContent: FINISH,
    hidden: true,
  });
  let onSaved = (): void => {};
  const session = openSession({
    ...frame,
    tell(standing, onFinish) {
      frame.tell(standing);
      Object.assign(finish, { hidden: !onFinish, onclick: onFinish });
      onSaved();
    },
  });
  if (!session) return void frame.warn('saving', NO_SYSTEM);
  part('result').before(finish);
  frame.keeps();

  // This browser has a copy too, in case a commit fails or the work does not fit.
  const theirs = unpack(session.suspended);
  const { name = session.newName, at = 0 } = Object(attempt(() => JSON.parse(theirs)));
  const key = `tools-and-evidence-scorm:${name}`;
  const mine: Copy | undefined = attempt(() => JSON.parse(localStorage.getItem(key) ?? ''));
  const isMineNewer = mine !== undefined && mine.at > at;
  if (mine && mine.at < at && !mine.isSaved) frame.restore(mine.state);
  frame.restore(theirs);
  if (isMineNewer) frame.restore(mine.state, true);
  let { earned, at: latest = 0 } = mine ?? {};
  // Newer work brings its grade with it. Sent ahead, a full score would close the attempt on the older work.
  if (earned !== undefined && !isMineNewer) session.grade(earned);

  return {
    passMark: session.passMark / 100,
    publish({ grade, state }) {
      latest = Math.max(Date.now(), latest + 1, at + 1);
      if (grade !== undefined) earned = Math.max(grade, earned ?? 0);
      const packed = pack({ ...state, name, at: latest });
      const fits = packed.length <= MOST_SUSPEND_DATA;
      const keep = (isSaved: boolean): void =>
        attempt(() => localStorage.setItem(key, JSON.stringify({ state, earned, at: latest, isSaved })));
      keep(false);
      onSaved = () => keep(fits);
      if (fits) session.suspend(packed);
      frame.warn('size', fits ? '' : TOO_LONG);
      if (earned !== undefined) session.grade(earned);
    },
  };
};
