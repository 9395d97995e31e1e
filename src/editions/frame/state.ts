// The work that a host keeps for a reader between visits.

import { type Cell, trialKey, undoKey, type WorkDefinition, workKey } from '../../../components/host/cell.ts';
import { createHost } from '../../../components/host/host.ts';
import {
  migrateCell,
  needsMigration,
  type Opened,
  openCell,
  standingOf,
} from '../../../components/host/saved-work.ts';
import { binAt } from '../../../components/host/undo.ts';
import { FORMAT_VERSION, isKnownVersion } from '../../core/saved/format.ts';
import { type Best, type Result, resultOf } from './result.ts';

export const MOST_STATE_CHARACTERS = 250_000;
export const UNREADABLE = 'It is not in a form that this widget can read.';
const OTHER_COPY = 'your work from another visit.';

interface Copy {
  readonly work?: unknown;
  readonly trial?: unknown;
}

export interface SavedState extends Copy {
  readonly version: number;
  readonly widget: string;
  /** The parameters that set the task. */
  readonly task: string;
  readonly best: Best;
  /** Copies that wait for the student to bring them back or forget them. */
  readonly others?: readonly Copy[];
}

export interface Keeper {
  /** Takes all of the state or none, and gives the reason if none. Rejects if its migration cannot be fetched. */
  restore(given: unknown, isLate: () => boolean): Promise<string | undefined>;
  now(): Result & { readonly state: SavedState };
}

export function keeperOf<Work>(cell: Cell, task: string, definition: WorkDefinition<Work>): Keeper {
  const { host, id } = cell;
  const keys = [workKey(cell), trialKey(cell)] as const;
  const bin = binAt(host, undoKey(cell), () => [...keys]);
  const resumed: Opened<Work>[] = [];
  let best: Best = { score: 0, summary: '' };

  const copyOf = (read: (key: string) => unknown): Copy => ({
    work: read(keys[0]) ?? undefined,
    trial: read(keys[1]) ?? undefined,
  });
  const put = ({ work, trial }: Copy, to = host): void => {
    to.write(keys[0], work);
    to.write(keys[1], trial);
  };
  const show = (copy: Copy): unknown => bin.erase(OTHER_COPY, keys, () => put(copy));

  /** Work is tried apart first, so that what cannot be read or replayed never reaches the view. */
  function rehearsal(copy: Copy): Cell {
    const apart = createHost({
      setAside() {
        throw new Error(UNREADABLE);
      },
    });
    put(copy, apart);
    return { ...cell, host: apart };
  }

  return {
    async restore(given, isLate) {
      let isFetching = false;
      try {
        const text = typeof given === 'string' ? given : JSON.stringify(given);
        // These are the ways in which hosts say that they have nothing.
        if ([undefined, '', 'null', '{}'].includes(text)) return undefined;
        if (text.length > MOST_STATE_CHARACTERS) return 'It is too large.';
        const state: Partial<SavedState> = JSON.parse(text);
        if (!isKnownVersion(state.version)) return UNREADABLE;
        if (state.widget !== id || state.task !== task) return 'It belongs to another widget or task.';

        const main = rehearsal(state);
        if (needsMigration(main, definition)) {
          isFetching = true;
          const migrate = await definition.formatOne?.();
          isFetching = false;
          migrateCell(main, definition, migrate);
        }
        const copies = [...(state.others ?? []).map(rehearsal), main];
        const report = copies.map((each) => standingOf(each, definition)).at(-1);
        // Format 1 went to its host with its work's score, whatever today's rules make of that work.
        const { score = 0, summary = '' } = state.best ?? report ?? {};
        if (score > best.score && score <= 1) best = { score: +score, summary: `${summary}` };

        resumed.push(...copies.map((each) => openCell(each, definition)));
        // Each copy goes on screen in turn, and what it covers is offered. Work under way stays on top.
        const own = isLate() && copyOf(host.read);
        if (own) put({});
        for (const each of copies) show(copyOf(each.host.read));
        if (own) show(own);
        return undefined;
      } catch (error) {
        if (isFetching) throw error;
        return UNREADABLE;
      }
    },
    now() {
      const { report, grade } = resultOf(cell, definition, resumed);
      if (report && grade !== undefined && grade >= best.score)
        best = { score: grade, summary: report.summary };
      const others = bin
        .list()
        .flatMap(({ what, before }) => (what === OTHER_COPY ? copyOf((key) => before[key]) : []));
      const state = { version: FORMAT_VERSION, widget: id, task, ...copyOf(host.read), best };
      return { report, grade, state: others[0] ? { ...state, others } : state };
    },
  };
}
