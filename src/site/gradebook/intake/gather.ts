// From whatever was picked or dropped, to the exports inside it.
import { type Entries, readWorkFile, sizeProblem } from '../../work/work-file.ts';
import { readRoster } from '../roster/read.ts';
import type { Roster } from '../roster/roster.ts';
import { senderIn } from './sender.ts';
import { type Room, roomInAZip } from './zip-limits.ts';

export interface Source {
  /** With its folders, which is where an LMS puts the student's name. */
  readonly path: string;
  readonly size: number;
  /** Rejects with words fit to show the instructor. */
  open(): Promise<Blob>;
}

export interface Refused {
  readonly path: string;
  readonly why: string;
}

export type Found =
  | { readonly path: string; readonly entries: Entries }
  /** With the reason in its place, if it cannot be used. */
  | { readonly path: string; readonly roster: Roster | string }
  | Refused;

/** What a file manager leaves in a folder or a zip. Nobody handed it in. */
const CLUTTER = /(^|\/)(__MACOSX\/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
const SPREADSHEET = /\.([ct]sv|xlsx?|ods)$/i;
/** The LMS's zip, and a student's own zip inside it. */
const MOST_ZIPS_DEEP = 2;

export const sourceOf = (file: Blob, path: string): Source => ({
  path,
  size: file.size,
  open: async () => file,
});

async function* read(source: Source, depth: number, room: Room): AsyncGenerator<Found> {
  const { path, size } = source;
  if (CLUTTER.test(path)) return;
  try {
    if (!/\.zip$/i.test(path)) {
      const entries = sizeProblem(size) ?? (await readWorkFile(await source.open()));
      if (typeof entries !== 'string') return yield { path, entries };
      // What a student handed in is never the roster.
      if (depth > 0 || senderIn(path)) return yield { path, why: entries };
      const roster = sizeProblem(size) ?? readRoster(await (await source.open()).arrayBuffer());
      yield typeof roster !== 'string' || SPREADSHEET.test(path) ? { path, roster } : { path, why: entries };
    } else if (depth === MOST_ZIPS_DEEP) {
      yield { path, why: 'It is a zip inside two others. Unpack it, and add its files.' };
    } else {
      const { sourcesIn } = await import('./zip.ts');
      const inside = (await sourcesIn(await source.open(), room)).filter((each) => !CLUTTER.test(each.path));
      if (inside.length === 0) yield { path, why: 'It is a zip with no files.' };
      // Where the LMS's zip was unpacked first, only a student's own zip says whose its file is.
      const exports = inside.filter((each) => /\.(json|zip)$/i.test(each.path));
      const isOwn = depth > 0 || (senderIn(path) && exports.length < 2);
      for (const each of inside)
        yield* read(isOwn ? { ...each, path: `${path}/${each.path}` } : each, depth + 1, room);
    }
  } catch (error) {
    yield { path, why: error instanceof Error ? error.message : String(error) };
  }
}

export async function* gather(sources: readonly Source[]): AsyncGenerator<Found> {
  // A Mac writes an accent in a file's name as a character of its own.
  for (const source of sources)
    for await (const found of read(source, 0, roomInAZip())) yield { ...found, path: found.path.normalize() };
}
