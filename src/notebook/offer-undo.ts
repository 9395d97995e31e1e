import { showNotice } from './notice.ts';
import { store } from './page-store.ts';

/** Makes a change to saved work, then says so and offers to put back the entries that it touched. */
export function offerUndo(message: string, change: () => void): void {
  const before = new Map(store.keys().map((key) => [key, store.read(key)]));
  change();
  const touched = [...new Set([...before.keys(), ...store.keys()])].filter(
    (key) => store.read(key) !== before.get(key),
  );
  const undo = (): void => {
    for (const key of touched) store.write(key, before.get(key));
  };
  showNotice(message, { label: 'Undo', run: undo });
}
