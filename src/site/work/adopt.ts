import { createHost } from '../../../components/host/host.ts';
import { saveWork } from '../../../components/host/saved-work.ts';
import { STUDENT_KEY } from '../../../components/host/student.ts';
import type { Erased } from '../../../components/host/undo.ts';
import { progressKey } from '../../core/saved/format.ts';
import { notebookBin } from '../notebook/reset.ts';
import type { Store } from '../notebook/store.ts';
import type { Definitions, Review } from './review.ts';
import type { Entries } from './work-file.ts';

/** Makes a file's entries the notebook's work. Progress comes from the review, never from the file. */
export function adopt(store: Store, name: string, entries: Entries, { parts }: Review): Erased | undefined {
  const next = new Map([
    // A file with no name leaves the reader's own in place.
    ...store
      .keys()
      .flatMap((key) =>
        /^(undo|setting|tried)\b/.test(key) || key === STUDENT_KEY ? [] : [[key, undefined] as const],
      ),
    ...entries,
    ...parts.flatMap(({ cells }) => cells.map(({ cell, report }) => [progressKey(cell.id), report] as const)),
  ]);
  return notebookBin(store).erase(`the work that ${name} replaced.`, [...next.keys()], () => {
    for (const [key, value] of next) store.write(key, value);
  });
}

/** The reader's `own` entries, with the code and plans of a file and nothing that has a score. */
export function withWritingOf({ parts }: Review, own: Entries, definitions: Definitions): Entries {
  const entries = new Map(own);
  const host = createHost({
    read: (key) => entries.get(key),
    write: (key, value) => entries.set(key, value),
  });
  for (const { cell, opened, writing } of parts.flatMap(({ cells }) => cells)) {
    const definition = definitions.get(cell.widget);
    if (opened && writing[0] && definition?.carry)
      saveWork({ ...cell, host }, definition, definition.carry(opened.current.work));
  }
  return entries;
}
