// Joins the work that the course system holds to the work in this browser, a cell at a time.
import { undoKey } from '../../../../components/host/cell.ts';
import { readStudent, STUDENT_KEY } from '../../../../components/host/student.ts';
import { binAt } from '../../../../components/host/undo.ts';
import type { Store } from '../../../site/notebook/store.ts';
import { cellOf, groupsOf, type Suspended } from './suspended.ts';

/** When each cell or other entry last changed. */
export type Stamps = Record<string, number>;

/** `own` is this browser's stamps, which it brings up to date. Work with none is as old as `ownSaves`. */
export function merge(
  store: Store,
  { entries, saves, stamps }: Suspended,
  own: Stamps,
  ownSaves: number,
): void {
  for (const [index, [name, theirs]] of [...groupsOf(entries)].entries()) {
    const keys = cellOf(theirs[0]?.[0] ?? '') ? [`cell:${name}`, `trial:${name}`] : [name];
    const mine = keys.map((key) => store.read(key));
    const [theirTime, myTime] = [stamps?.[index] ?? saves, own[name] ?? ownSaves];
    const isMineNewer = myTime >= theirTime && mine.some((each) => each !== undefined);
    const other = keys.map((key) => entries[key]);
    const [older, newer] = isMineNewer ? [other, mine] : [mine, other];
    const put = (values: unknown[]): void => keys.forEach((key, at) => void store.write(key, values[at]));
    own[name] = isMineNewer ? myTime : theirTime;

    if (JSON.stringify(mine) === JSON.stringify(other) || (stamps && isMineNewer && myTime === theirTime))
      continue;
    if (keys[1]) {
      put(older);
      binAt(store, undoKey({ id: name }), () => keys).erase('your work from another visit.', keys, () =>
        put(newer),
      );
    } else put([joined(name, older[0], newer[0])]);
  }
}

/** The later entry, with what the earlier one has used up: a first try, or rounds that were dealt. */
export function joined(key: string, earlier: unknown, later: unknown): unknown {
  if (key === STUDENT_KEY) {
    const [before, after] = [earlier, later].map((value) =>
      readStudent({ read: () => value, setAside() {} }),
    );
    const counts = [before, after].flatMap((each) => Object.entries(each?.dealt ?? {}));
    const dealt = counts[0] && Object.fromEntries(counts.sort(([, left], [, right]) => left - right));
    return { name: after?.name || before?.name || '', dealt };
  }
  const { question, choice, first = choice } = Object(earlier);
  return question !== undefined && question === Object(later).question ? { ...Object(later), first } : later;
}
