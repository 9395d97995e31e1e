// Mistakes in the options of `createTrial` that would otherwise play some other trial without a word.

import { isRecord } from '../../text/json.ts';
import { describeValue } from '../../text/shape.ts';
import { editDistance } from '../../text/spelling.ts';
import { quote } from '../../text/words.ts';

const NAMES = ['preset', 'seed', 'task', 'scenario'];
const PARTS_OF_TASK = ['operation', 'a', 'b'];

/** Strict, because callers may pass keys of their own: "test" is not "task", and "reset" is not "preset". */
function isMisspelling(key: string, name: string): boolean {
  const typed = key.slice(0, 40).trim().toLowerCase();
  const startsAlike = typed[0] === name[0] || (typed[0] === name[1] && typed[1] === name[0]);
  return startsAlike && editDistance(typed, name) <= (name.length > 4 ? 2 : 1);
}

/** Any other unknown key is ignored. */
export function misplacedOption(options: unknown): string | undefined {
  if (!isRecord(options))
    return `The options must be an object, such as { preset: 'timeout' }, but ${describeValue(options)} came.`;
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined || NAMES.includes(key)) continue;
    if (PARTS_OF_TASK.includes(key))
      return `"${key}" belongs inside the task: { task: { operation, a, b } }.`;
    const meant = NAMES.find((name) => !(name in options) && isMisspelling(key, name));
    if (meant) return `There is no option called ${quote(key)}. Did you mean "${meant}"?`;
  }
  return undefined;
}
