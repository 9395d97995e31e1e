import { stopReasons } from '../runtime/state.ts';
import { isRecord } from '../text/json.ts';
import { clip } from '../text/limits.ts';
import { describeValue } from '../text/shape.ts';
import { listOf } from '../text/words.ts';
import type { Decision } from './record.ts';

const MOVES = 'Return a call, { tool, arguments }, or a stop, { stop: reason }.';

const unusable = (message: string): Decision['move'] => ({ fault: { message, fatal: false } });

/** What the controller returned, as a move. Anything but a stop goes to the runtime's gates as a call. */
export function readMove(json: string | undefined): Decision['move'] {
  if (json === undefined) return unusable(`The controller returned no move. ${MOVES}`);
  const move: unknown = JSON.parse(json);
  if (!isRecord(move) || !('stop' in move)) return { call: clip(json) };
  if ('tool' in move) return unusable(`The controller returned a call and a stop at once. ${MOVES}`);
  const reason = stopReasons.find((each) => each === move.stop);
  if (reason) return { stop: reason };
  return unusable(
    `The reason to stop must be ${listOf(stopReasons, 'or')}, but ${describeValue(move.stop)} came.`,
  );
}
