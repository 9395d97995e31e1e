import { isRecord } from '../text/json.ts';
import { readJson } from '../text/read-json.ts';

/** JSON that is not the runtime's own kind of call. Only such text is worth fetching the wire reader for. */
export function mightBeWireCall(text: string): boolean {
  const reading = readJson(text);
  return reading.ok && !(isRecord(reading.value) && 'tool' in reading.value);
}
