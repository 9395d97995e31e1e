import { askedKey } from '../../core/saved/format.ts';
import { readAnswer, readProgress } from './entries.ts';
import { store } from './page-store.ts';

/** What counts towards a lesson, or a section of one: its main cells, and its questions with their fingerprints. */
export interface Steps {
  readonly cells: readonly string[];
  readonly questions: readonly (readonly [id: string, fingerprint: string])[];
  /** The ids of those that came after format 1. They are asked only of readers who begin the lesson with them in it. */
  readonly added: readonly string[];
}

/** Whether each step is done, cells first. Undefined for one that is not, and was added after the reader began. */
export function stepsDone({ cells, questions, added }: Steps): (boolean | undefined)[] {
  const isAsked = (id: string): boolean =>
    !added.includes(id) || [store.read(askedKey(id))].flat().includes(id);
  const step = (id: string, isDone: boolean | undefined): boolean | undefined =>
    isDone || (isAsked(id) ? false : undefined);
  return [
    ...cells.map((id) => step(id, readProgress(store, id)?.done)),
    ...questions.map(([id, fingerprint]) => step(id, !!readAnswer(store, id, fingerprint))),
  ];
}

export const isFinished = (done: readonly (boolean | undefined)[]): boolean =>
  done.includes(true) && !done.includes(false);

export function progressInWords(done: readonly (boolean | undefined)[]): string {
  const count = done.filter(Boolean).length;
  return count === 0 ? '' : isFinished(done) ? 'Finished' : `${count} of ${done.length}`;
}
