// Keeps the notebook's work and its total in step with the course system.

import * as z from 'zod/mini';
import { readSaved } from '../../../../components/host/cell.ts';
import { STUDENT_KEY } from '../../../../components/host/student.ts';
import { FORMAT_VERSION } from '../../../core/saved/format.ts';
import type { Outline } from '../../../site/course/outline-types.ts';
import type { Store } from '../../../site/notebook/store.ts';
import type { LoadWork } from '../../../site/work/mount.tsx';
import { totalOf, totalRule } from '../../../site/work/total.ts';
import type { Session } from '../session.ts';
import { joined, merge } from './merge.ts';
import { pointsOf } from './points.ts';
import type { Props as Shown } from './Record.tsx';
import { fitSuspended, groupsOf, type Suspended } from './suspended.ts';

/** These are settings, which no reset or import touches. */
const [SAVES_KEY, STAMPS_KEY, SCORES_KEY] = [
  'setting:scorm-saves',
  'setting:scorm-stamps',
  'setting:scorm-scores',
];
const numbers = z.record(z.string(), z.nullable(z.number()));
const PAUSE_MS = 400;

/** Progress is made again from the work, and what was erased stays in this browser. */
const travels = (key: string): boolean => !/^(progress|undo|setting:scorm)\b/.test(key);

const total = (scores: Suspended['scores']): number =>
  totalOf(Object.values(scores).map((score) => score ?? undefined));

interface Visit {
  readonly session: Session;
  readonly attempt: string;
  readonly suspended: Suspended | undefined;
  readonly store: Store;
  readonly outline: Outline;
  readonly loadWork: LoadWork;
  show(record: Shown): void;
}

export async function keepIn({
  session,
  attempt,
  suspended,
  store,
  outline,
  loadWork,
  show,
}: Visit): Promise<void> {
  const labels = new Map(outline.flatMap(({ cells }) => cells.map(({ id, label }) => [id, label])));
  const travelling = (): Suspended['entries'] =>
    Object.fromEntries(
      store
        .keys()
        .flatMap((key) => (travels(key) && store.read(key) !== undefined ? [[key, store.read(key)]] : [])),
    );
  const stamps = { ...readSaved(store, STAMPS_KEY, z.record(z.string(), z.number())) };
  // Format 1 had one count for all of the work.
  const ownSaves = Number(store.read(SAVES_KEY)) || 0;
  if (suspended) merge(store, suspended, stamps, ownSaves);
  // One stamp for the visit, since equal ones take next to no room. It is the latest even if the clock is slow.
  const saves = Math.max(
    Math.floor(Date.now() / 1000),
    ...[ownSaves, suspended?.saves ?? 0, ...Object.values(stamps)].map((each) => each + 1),
  );
  const { points, hasWriting } = await pointsOf(outline, store, loadWork);

  // Scores that add up to more than the system has on record were not written by this course.
  const isOnRecord = suspended && Math.round(total(suspended.scores) * 100) <= (session.recorded ?? 0);
  const scores: Suspended['scores'] = {};
  let before = travelling();
  let last = '';

  /** A reset gives back no first try, no round that has been dealt, and no unopened solution. */
  function outlastReset(): void {
    for (const [key, value] of Object.entries(before)) {
      const [, kind, id] = /^(answer|tried|seen):(.*)/.exec(key) ?? [];
      const to = kind === 'answer' ? `tried:${id}` : key;
      if (kind && !store.read(key) && !store.read(to)) store.write(to, value);
    }
    if (store.read(STUDENT_KEY) === undefined && session.studentId)
      store.write(STUDENT_KEY, joined(STUDENT_KEY, before[STUDENT_KEY], { name: session.studentId }));
  }

  function save(): void {
    outlastReset();
    // This browser may hold scores that never arrived.
    const own = readSaved(store, SCORES_KEY, numbers);
    for (const { id, score } of points) {
      const all = [score(), scores[id], own?.[id], isOnRecord ? suspended.scores[id] : null];
      const best = Math.max(...all.map((each) => each ?? -1));
      scores[id] = best < 0 ? null : Math.min(best, 1);
    }
    const entries = travelling();
    const text = JSON.stringify([scores, entries]);
    if (text === last) return;
    last = text;
    const earlier = groupsOf(before);
    for (const [name, group] of groupsOf(entries))
      stamps[name] =
        JSON.stringify(group) === JSON.stringify(earlier.get(name)) ? (stamps[name] ?? ownSaves) : saves;
    before = entries;
    store.write(STAMPS_KEY, { ...stamps });
    store.write(SCORES_KEY, { ...scores });

    const { packed, leftOut } = fitSuspended(
      { version: FORMAT_VERSION, attempt, saves, scores, entries },
      stamps,
      hasWriting,
    );
    session.suspend(packed);
    if (Object.values(scores).some((score) => score !== null)) session.grade(total(scores));
    show({
      rule: totalRule(outline),
      points: points.map(({ id, label }) => ({ label, score: scores[id] ?? undefined })),
      onlyHere: leftOut.flatMap((id) => labels.get(id) ?? []),
    });
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  store.subscribe(() => {
    // Not left to the save, or an answer given just after a reset would pass for a first try.
    queueMicrotask(outlastReset);
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  });
  session.onLeaving = save;
  save();
}
