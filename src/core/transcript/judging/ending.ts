// Many agents end a task through a tool, and put their last words in the call.
import { fieldsOf } from '../json.ts';
import { valuesIn } from './jobs.ts';
import { wordsOf } from './purpose.ts';

const ENDS = /^(finish|done|final (answer|result|response)|attempt completion|task (complete|done))$/;
/** These may also submit a form or stop a server, but then their arguments say which. */
const MAY_END = /^(submit( answer)?|terminate|(complete|finish|end) task)$/;
const A_REPORT = /^(answer|summary|result)$/;
const A_VERDICT = /^(status|reason|outcome|success|(task_?|is_?)?(completed?|done))$/i;
const WENT_WELL = /^(true|yes|ok|done|finished|(task.)?completed?|success(ful)?|succeeded)$/i;

export interface Ending {
  /** What its arguments say, besides a verdict. */
  words: string;
  /** Such as "complete". Empty unless it is a word. */
  verdict: string;
  /** Any verdict but a plain success counts, since each framework has its own words for the rest. */
  givesUp: boolean;
}

export function endingOf(tool: string, input: unknown): Ending | undefined {
  const name = wordsOf(tool);
  if (!ENDS.test(name) && !MAY_END.test(name)) return undefined;
  const fields = Object.entries(typeof input === 'string' ? { answer: input } : fieldsOf(input));
  if (MAY_END.test(name) && !fields.every(([key]) => A_REPORT.test(key) || A_VERDICT.test(key)))
    return undefined;
  const isVerdict = ([key, value]: [string, unknown]): boolean =>
    A_VERDICT.test(key) && (typeof value === 'boolean' || (typeof value === 'string' && /^\S+$/.test(value)));
  const verdicts = fields.filter(isVerdict).map(([, value]) => value);
  return {
    words: fields.flatMap((field) => (isVerdict(field) ? [] : valuesIn(field[1]))).join('\n'),
    verdict: valuesIn(verdicts).join('\n'),
    givesUp: verdicts.some((each) => !WENT_WELL.test(String(each))),
  };
}
