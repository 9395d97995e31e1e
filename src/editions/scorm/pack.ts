// JSON as the text that `cmi.suspend_data` holds.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { attempt } from '../../site/page/attempt.ts';

/** One short of SCORM's limit, for the space that the outbox adds to send it again. */
export const MOST_SUSPEND_DATA = 4095;

export function pack(state: object): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(state))), true));
}

/** What cannot be unpacked is passed on as it is, to be refused like any other bad state. */
export function unpack(packed: string): string {
  return attempt(() => packed && strFromU8(inflateSync(strToU8(atob(packed), true)))) || packed;
}
