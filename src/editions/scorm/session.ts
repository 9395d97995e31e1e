// One visit to a SCORM 1.2 activity, whether that is a widget or the whole course.
import type { Voice } from '../frame/channel.ts';
import { findApi } from './api.ts';
import { nameAttempt } from './attempt-name.ts';
import { openOutbox } from './outbox.ts';
import { PASS_PARAMETER, USUAL_PASS_MARK } from './pass-mark.ts';

export const FINISH = 'Finish with this score';
const NOT_FOR_CREDIT = 'This visit is not for credit: nothing that you do now is recorded.';
const REFUSED = 'The course system is not saving your work. Keep this page open: it will go on trying.';

export interface Session {
  /** As the last visit left it. */
  readonly suspended: string;
  /** The score on record when this visit began, from 0 to 100. */
  readonly recorded: number | undefined;
  readonly passMark: number;
  readonly studentId: string;
  /** A name for this attempt, if `suspended` has none. */
  readonly newName: string;
  suspend(data: string): void;
  /** From 0 to 1. Only the best counts, and it is committed at once. */
  grade(score: number): void;
  /** Runs before a commit that comes because the student is leaving. */
  onLeaving?: () => void;
}

interface Listener extends Pick<Voice, 'warn'> {
  /** `finish` is given while the student has passed and could still do better. */
  tell(standing: string, finish?: (press: MouseEvent) => void): void;
}

const numberIn = (text: string | null): number | undefined =>
  text?.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined;

/** Undefined when no system answers. */
export function openSession({ warn, tell }: Listener): Session | undefined {
  const api = findApi();
  if (!api) return undefined;
  const get = (name: string): string => String(api.LMSGetValue(name) ?? '');

  const isForCredit =
    get('cmi.core.credit') !== 'no-credit' && !['review', 'browse'].includes(get('cmi.core.lesson_mode'));
  const systemMark = numberIn(get('cmi.student_data.mastery_score'));
  const ownMark = new URLSearchParams(document.documentElement.dataset.parameters).get(PASS_PARAMETER);
  const passMark = systemMark ?? numberIn(ownMark) ?? USUAL_PASS_MARK;
  const raw = numberIn(get('cmi.core.score.raw'));
  // The last visit may have ended halfway through sending it again.
  const recorded = raw && Number(raw.toFixed(4));
  const studentId = get('cmi.core.student_id');
  const suspended = get('cmi.suspend_data');
  const naming = nameAttempt(studentId, suspended !== '');
  let [hasSuspended, isAsking] = [false, false];
  let best = recorded;
  let isFinished = get('cmi.core.lesson_status') === 'passed';

  const outbox = openOutbox(api, (isSaved) => {
    warn('saving', isSaved ? '' : REFUSED);
    if (!isSaved) return;
    if (hasSuspended) naming.onSaved();
    tellStanding();
  });
  const set = isForCredit ? outbox.set : () => {};
  const commit = isForCredit ? outbox.commit : () => {};

  function tellStanding(): void {
    if (best === undefined) tell(`No score recorded yet. Pass mark: ${passMark}%.`);
    else if (isFinished) tell(`Recorded score: ${best}%. Passed.`);
    else if (best < passMark || !isForCredit) tell(`Recorded score: ${best}%. Pass mark: ${passMark}%.`);
    else if (isAsking)
      tell(`Once you finish, nothing more may be recorded. Press again to finish at ${best}%.`, finish);
    else tell(`Recorded score: ${best}%. That passes, and can still rise.`, askToFinish);
  }
  // Moodle reopens a `passed` or `failed` attempt for review only, so neither is said while the score can rise.
  function setStatus(): void {
    isFinished ||= best === 100 && isForCredit;
    set('cmi.core.lesson_status', isFinished ? 'passed' : 'incomplete');
  }
  function askToFinish(): void {
    isAsking = true;
    tellStanding();
  }
  function finish({ detail }: MouseEvent): void {
    // The second half of a double tap is no answer.
    if (detail > 1) return;
    isFinished = true;
    setStatus();
    commit();
  }

  const session: Session = {
    suspended,
    recorded,
    passMark,
    studentId,
    newName: naming.name,
    suspend(data) {
      hasSuspended = true;
      set('cmi.suspend_data', data);
    },
    grade(share) {
      const score = Math.round(share * 100);
      if (!isForCredit || !(score > (best ?? -1))) return;
      best = score;
      isAsking = false;
      set('cmi.core.score.min', '0');
      set('cmi.core.score.max', '100');
      set('cmi.core.score.raw', String(score));
      setStatus();
      commit();
    },
  };

  const leave = (): void => {
    session.onLeaving?.();
    commit();
  };
  addEventListener('visibilitychange', () => document.visibilityState === 'hidden' && leave());
  addEventListener('pagehide', ({ persisted }) => {
    leave();
    if (persisted) return;
    outbox.close();
    // On LMSFinish, a system that knows the pass mark says `passed` or `failed` by itself.
    const wouldJudge = isForCredit && systemMark !== undefined && best !== undefined && !isFinished;
    if (!wouldJudge) api.LMSFinish('');
  });

  if (recorded !== raw) set('cmi.core.score.raw', String(recorded));
  setStatus();
  set('cmi.core.exit', 'suspend');
  tellStanding();
  if (!isForCredit) warn('credit', NOT_FOR_CREDIT);
  return session;
}
