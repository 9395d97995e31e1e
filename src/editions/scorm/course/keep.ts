// Keeps the notebook's work and its total in step with the course system.

import { readStudent, STUDENT_KEY } from '../../../../components/host/student.ts';
import { FORMAT_VERSION } from '../../../core/saved/format.ts';
import type { Outline } from '../../../site/course/outline-types.ts';
import { store } from '../../../site/notebook/page-store.ts';
import { totalOf, totalRule } from '../../../site/work/total.ts';
import type { Session } from '../session.ts';
import { pointsOf } from './points.ts';
import { showRecord } from './Record.tsx';
import { fitSuspended, type Suspended } from './suspended.ts';

const SAVES_KEY = 'setting:scorm-saves';
const PAUSE_MS = 400;

/** Progress is made again from the work, and what was erased stays in this browser. */
const travels = (key: string): boolean => key !== SAVES_KEY && !/^(progress|undo)\b/.test(key);

const total = (scores: Suspended['scores']): number =>
  totalOf(Object.values(scores).map((score) => score ?? undefined));

function resume({ saves, entries }: Suspended): void {
  if (saves <= Number(store.read(SAVES_KEY) ?? 0)) return;
  for (const [key, value] of Object.entries(entries)) if (travels(key)) store.write(key, value);
  store.write(SAVES_KEY, saves);
}

export async function keepIn(session: Session, attempt: string, suspended?: Suspended): Promise<void> {
  const outline: Outline = JSON.parse(
    document.querySelector<HTMLElement>('[data-outline]')?.dataset.outline ?? '',
  );
  const labels = new Map(outline.flatMap(({ cells }) => cells.map(({ id, label }) => [id, label])));
  if (suspended) resume(suspended);
  if (session.studentId && !readStudent(store).name) store.write(STUDENT_KEY, { name: session.studentId });
  const points = await pointsOf(outline, store);

  // Scores that add up to more than the system has on record were not written by this course.
  const isOnRecord = suspended && Math.round(total(suspended.scores) * 100) <= (session.recorded ?? 0);
  const scores = Object.fromEntries(
    points.map(({ id }) => [id, (isOnRecord ? suspended.scores[id] : null) ?? null]),
  );
  let last = '';

  function save(): void {
    const improved = points.filter(({ id, score }) => {
      const [now, best] = [score(), scores[id] ?? -1];
      if (now === undefined || now <= best) return false;
      scores[id] = now;
      return true;
    });
    const entries = Object.fromEntries(
      store
        .keys()
        .filter(travels)
        .map((key) => [key, store.read(key)]),
    );
    const text = JSON.stringify([scores, entries]);
    if (text === last) return;
    last = text;
    const saves = Number(store.read(SAVES_KEY) ?? 0) + 1;
    store.write(SAVES_KEY, saves);
    const { packed, leftOut } = fitSuspended({ version: FORMAT_VERSION, attempt, saves, scores, entries });
    if (improved.length > 0) session.grade(total(scores));
    session.suspend(packed);
    if (improved.length > 0) session.commit();
    showRecord({
      rule: totalRule(outline),
      points: points.map(({ id, label }) => ({ label, score: scores[id] ?? undefined })),
      onlyHere: leftOut.flatMap((id) => labels.get(id) ?? []),
    });
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  store.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  });
  session.onLeaving = save;
  save();
}
