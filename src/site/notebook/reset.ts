import { noteSeen } from '../../../components/host/saved-work.ts';
import { type Bin, binAt, type Erased } from '../../../components/host/undo.ts';
import { answerKey, BIN_KEY, triedKey } from '../../core/saved/format.ts';
import type { Store } from './store.ts';

/** The kinds of entry that outlast a lesson's reset. */
const OUTLASTS = /^(undo|tried|seen|setting)\b/;

/** A cell's work, its trial and its report come back together. */
export const notebookBin = (store: Store): Bin =>
  binAt(store, BIN_KEY, (key) => {
    const [, id] = /^(?:cell|trial|progress):(.*)/.exec(key) ?? [];
    return id ? [`cell:${id}`, `trial:${id}`, `progress:${id}`] : [];
  });

/** Every key of a lesson's work reads `kind:slug/name`. */
export function resetLesson(store: Store, slug: string, title: string): Erased | undefined {
  const keys = store.keys().filter((key) => key.includes(`:${slug}/`) && !OUTLASTS.test(key));
  return notebookBin(store).erase(`your work in “${title}”.`, keys, () => {
    for (const key of keys) {
      const id = key.slice(key.indexOf(':') + 1);
      if (key === answerKey(id)) store.write(triedKey(id), store.read(key));
      noteSeen(store, id);
      store.write(key, undefined);
    }
  });
}
