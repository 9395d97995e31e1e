import { formatNumber } from '../../../core/text/words.ts';

/** What a zip may still hold. Any zips inside it share this. */
export interface Room {
  entries: number;
  bytes: number;
}

export const roomInAZip = (): Room => ({ entries: 10_000, bytes: 500_000_000 });

export const ZIP_LIMITS = {
  entries: `${formatNumber(roomInAZip().entries)} entries`,
  bytes: `${roomInAZip().bytes / 1_000_000} MB`,
};
