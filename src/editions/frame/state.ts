// The work that a host keeps for a reader between visits.

import { type Cell, trialKey, type WorkDefinition, workKey } from '../../../components/host/cell.ts';
import { createHost } from '../../../components/host/host.ts';
import { migrateCell, standingOf } from '../../../components/host/saved-work.ts';
import { FORMAT_VERSION, isKnownVersion } from '../../core/saved/format.ts';
import type { Migration } from '../../core/saved/played.ts';

export const MOST_STATE_CHARACTERS = 250_000;
export const UNREADABLE = 'It is not in a form that this widget can read.';

export interface SavedState {
  readonly version: number;
  readonly widget: string;
  /** The parameters that set the task. */
  readonly task: string;
  readonly work?: unknown;
  readonly trial?: unknown;
}

export function stateOf(cell: Cell, task: string): SavedState {
  const { host, id } = cell;
  return {
    version: FORMAT_VERSION,
    widget: id,
    task,
    work: host.read(workKey(cell)),
    trial: host.read(trialKey(cell)),
  };
}

/** Writes all of the state to the cell's host, or none of it. Returns the reason if it was none. */
export function restoreState<Work>(
  given: unknown,
  cell: Cell,
  task: string,
  definition: WorkDefinition<Work>,
  migrate: Migration | undefined,
): string | undefined {
  try {
    const text = typeof given === 'string' ? given : JSON.stringify(given);
    // These are the ways in which hosts say that they have nothing.
    if ([undefined, '', 'null', '{}'].includes(text)) return undefined;
    if (text.length > MOST_STATE_CHARACTERS) return 'It is too large.';
    const state: Partial<SavedState> = JSON.parse(text);
    if (!isKnownVersion(state.version)) return UNREADABLE;
    if (state.widget !== cell.id || state.task !== task) return 'It belongs to another widget or task.';

    // A rehearsal, so that work which cannot be read or replayed never reaches the view.
    const host = createHost({
      setAside() {
        throw new Error(UNREADABLE);
      },
    });
    host.write(workKey(cell), state.work);
    host.write(trialKey(cell), state.trial);
    migrateCell({ ...cell, host }, definition, migrate);
    standingOf({ ...cell, host }, definition);

    for (const key of [workKey(cell), trialKey(cell)]) cell.host.write(key, host.read(key));
    return undefined;
  } catch {
    return UNREADABLE;
  }
}
