// A cell's saved work: what is on screen, the best play under today's rules, and records from earlier ones.
import type { Report } from '../../src/core/rounds/report.ts';
import {
  asRecord,
  highest,
  type Migration,
  type Played,
  pack,
  rank,
  unpack,
} from '../../src/core/saved/played.ts';
import { seenIn, seenKey } from '../../src/core/saved/seen.ts';
import { type Cell, trialKey, type WorkDefinition, workKey } from './cell.ts';
import type { Host } from './host.ts';

export interface Opened<Work> {
  readonly current: Played<Work>;
  /** Present while it outranks the work on screen. */
  readonly best?: Played<Work> | undefined;
  readonly records: readonly Played[];
}

/** Whether the cell holds work of format 1, which `openCell` can read only with the migration. */
export function needsMigration(
  cell: Cell,
  { formatOne }: Pick<WorkDefinition<unknown>, 'formatOne'>,
): boolean {
  const [saved, trial] = [cell.host.read(workKey(cell)), cell.host.read(trialKey(cell))];
  if (!formatOne) return false;
  return saved === undefined
    ? trial !== undefined && !('version' in Object(trial))
    : !('kept' in Object(saved));
}

/** Work that cannot be read is set aside, and the cell starts afresh. */
export function openCell<Work>(
  cell: Cell,
  definition: WorkDefinition<Work>,
  migrate?: Migration,
): Opened<Work> {
  const { host, options } = cell;
  const { schema, initial, carry } = definition;
  const rules = definition.rules?.(options) ?? '';
  const saved = host.read(workKey(cell));
  const fits = (work: unknown): work is Work => schema.safeParse(work).success;
  try {
    const [first = { rules, work: saved === undefined ? initial : saved }, ...others] =
      migrate && needsMigration(cell, definition)
        ? migrate(saved ?? {}, { options, trial: host.read(trialKey(cell)) })
        : (unpack(saved) ?? []);
    const isToday = (each: Played): boolean => each.rules === rules;
    const shown = isToday(first) ? first : { rules, work: carry?.(first.work as Work) ?? initial };
    const seen = !seenIn(shown.work) && seenIn(host.read(seenKey(cell.id)));
    const current = seen ? { ...shown, work: { ...Object(shown.work), ...seen } } : shown;
    const best = highest(others.filter(isToday), ({ report }) => report);
    if (fits(current.work) && (!best || fits(best.work))) {
      const records = [first, ...others].filter((each) => !isToday(each));
      return {
        current,
        best: rank(best?.report) > rank(current.report) ? best : undefined,
        records,
      } as Opened<Work>;
    }
  } catch {
    // It is no game that could have been played.
  }
  host.setAside(workKey(cell));
  return { current: { rules, work: initial }, records: [] };
}

export function writeCell(cell: Cell, { current, best, records }: Opened<unknown>): void {
  cell.host.write(
    workKey(cell),
    current.rules ? pack([current, ...(best ? [best] : []), ...records]) : current.work,
  );
}

/** Rewrites work of format 1 as format 2. */
export function migrateCell<Work>(
  cell: Cell,
  definition: WorkDefinition<Work>,
  migrate: Migration | undefined,
): void {
  if (needsMigration(cell, definition)) writeCell(cell, openCell(cell, definition, migrate));
}

export const readWork = <Work>(cell: Cell, definition: WorkDefinition<Work>): Work =>
  openCell(cell, definition).current.work;

/** Practising again never takes away what was earned. */
export function saveWork<Work>(cell: Cell, definition: WorkDefinition<Work>, work: Work): void {
  const { current: last, best: earlier, records } = openCell(cell, definition);
  const current = { rules: last.rules, report: last.rules ? definition.assess(work, cell) : undefined, work };
  const best = highest([current, earlier, last], (each) => each?.report);
  const isKept = definition.keepsBest && best !== current && best?.report?.done;
  writeCell(cell, { current, best: isKept ? best : undefined, records });
  noteSeen(cell.host, cell.id);
}

/** Reset is a way to practise again too, so a score stays. */
export function resetWork<Work>(cell: Cell, definition: WorkDefinition<Work>): void {
  saveWork(cell, definition, definition.initial);
  const { best, records } = openCell(cell, definition);
  if (!best?.report?.score && !records[0]) cell.host.write(workKey(cell), undefined);
}

/** Puts the fact that the cell's solution was opened out of reach of a reset or an undo. */
export function noteSeen(host: Pick<Host, 'read' | 'write'>, id: string): void {
  const seen = seenIn(host.read(workKey({ id })));
  if (seen && !host.read(seenKey(id))) host.write(seenKey(id), seen);
}

export function mapWork<Work>(
  { current, best, records }: Opened<Work>,
  change: (work: Work) => Work,
): Opened<Work> {
  const changed = (each: Played<Work>): Played<Work> => ({ ...each, work: change(each.work) });
  return { current: changed(current), best: best && changed(best), records };
}

/** The cell's report. Under today's rules it is made from the moves, whatever score was saved with them. */
export function standingOf<Work>(
  cell: Cell,
  definition: WorkDefinition<Work>,
  { current, best, records } = openCell(cell, definition),
): Report | undefined {
  const replayed = [current, best].map((each) => each && definition.assess(each.work, cell));
  return highest([...replayed, ...records.map(({ report }) => report && asRecord(report))], (each) => each);
}
