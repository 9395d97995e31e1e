import { STUDENT_KEY } from '../../../components/host/student.ts';
import type { Erased } from '../../../components/host/undo.ts';
import { progressKey } from '../../core/saved/format.ts';
import { notebookBin } from '../notebook/reset.ts';
import type { Store } from '../notebook/store.ts';
import type { Review } from './review.ts';
import type { Entries } from './work-file.ts';

/** Makes a file's entries the notebook's work. Progress comes from the review, never from the file. */
export function adopt(store: Store, name: string, entries: Entries, { parts }: Review): Erased | undefined {
  const next = new Map([
    // A file with no name leaves the reader's own in place.
    ...store
      .keys()
      .flatMap((key) =>
        /^(undo|setting)\b/.test(key) || key === STUDENT_KEY ? [] : [[key, undefined] as const],
      ),
    ...entries,
    ...parts.flatMap(({ cells }) => cells.map(({ cell, report }) => [progressKey(cell.id), report] as const)),
  ]);
  return notebookBin(store).erase(`the work that ${name} replaced.`, [...next.keys()], () => {
    for (const [key, value] of next) store.write(key, value);
  });
}
