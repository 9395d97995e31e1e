// Loaded only when a zip is given. Its list of entries is read first, so nothing is unpacked from one that is too large.
import {
  BlobReader,
  type Entry,
  type FileEntry,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { Source } from './gather.ts';
import { type Room, ZIP_LIMITS } from './zip-limits.ts';

const ADVICE = 'Unpack it yourself, and choose the folder.';

async function entriesOf(zip: Blob, most: number): Promise<Entry[]> {
  // A name is only ever shown, never written to a disk, so an odd one is no reason to refuse the class.
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false, filenameValidation: 'tolerant' });
  const entries: Entry[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) if (entries.push(entry) > most) break;
  } catch (cause) {
    throw new Error(
      zip.size === 0 ? 'It is empty.' : 'It is not a zip, or it has been cut short or damaged.',
      { cause },
    );
  }
  return entries;
}

async function unpack(entry: FileEntry): Promise<Blob> {
  if (entry.encrypted) throw new Error(`It is locked with a password. ${ADVICE}`);
  try {
    return new Blob([await entry.getData(new Uint8ArrayWriter(), { checkCrc32: true })]);
  } catch (cause) {
    throw new Error('It is damaged inside the zip, or packed in a way that browsers cannot unpack.', {
      cause,
    });
  }
}

/** The zip's files, which it takes out of `room`. Rejects with words fit to show the instructor. */
export async function sourcesIn(zip: Blob, room: Room): Promise<Source[]> {
  const entries = await entriesOf(zip, room.entries);
  if (entries.length > room.entries)
    throw new Error(`It is over the limit of ${ZIP_LIMITS.entries} in a zip. ${ADVICE}`);
  const bytes = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  if (bytes > room.bytes)
    throw new Error(`It unpacks to more than the limit of ${ZIP_LIMITS.bytes}. ${ADVICE}`);
  room.entries -= entries.length;
  room.bytes -= bytes;
  return entries.flatMap((entry) =>
    entry.directory
      ? []
      : {
          path: entry.filename.replaceAll('\\', '/'),
          size: entry.uncompressedSize,
          open: () => unpack(entry),
        },
  );
}
