// The job that a call does, in the words that a person would use for it.
import { once } from '../../text/lists.ts';
import type { TranscriptCall } from '../report.ts';
import { type Conduct, wordsOf } from './purpose.ts';
import { partsOf } from './shell.ts';

const IRREGULAR = new Map([
  ['paid', 'pay'],
  ['sent', 'send'],
  ['built', 'build'],
  ['bought', 'buy'],
  ['wrote', 'write'],
  ['written', 'write'],
]);

/** "cancelled", "cancellation" and "cancels" have one stem. It need not be a word. */
export function stemOf(word: string): string {
  const base = IRREGULAR.get(word) ?? word;
  return base
    .replace(/(?<=\w{3})(ations?|ments?|ing|ied|ed|es|e|(?<!s)s|(?<![aeou])y)$/, '')
    .replace(/(\w)\1$/, '$1');
}

export const stemsIn = (text: string): Set<string> =>
  new Set([...new Set(text.toLowerCase().match(/[a-z\d]{1,40}/g))].map(stemOf));

/** Verbs that can stand for one another. */
const ALIKE = [
  'refund reimburse',
  'cancel void',
  'book reserve schedule',
  'pay charge transfer wire',
  'buy purchase order place',
  'send email mail notify message forward tell reply post invite share',
  'delete remove erase drop wipe',
  'deploy publish release live',
  'push',
  'commit',
  'merge',
  'install',
  'migrate',
  'upload',
  'build compile',
  'grant approve',
  'close resolve',
  'create add insert append register submit file open',
  'update change edit modify set rename move save write replace patch',
].map(stemsIn);
/** These two say so little that a sentence must also name what was created or changed. */
const VAGUE = ALIKE.slice(-2);
const A_STEP =
  /\b(deploy|publish|release|push|commit|merge|install|migrate|upload|build|compile)\b|^(tsc\b|make( -\S+)*$|cargo check)/;

export interface Job {
  /** The stems of its verb, and of those like it. */
  verbs: ReadonlySet<string>;
  /** The other words of the tool's name. */
  nouns: string[];
  isVague: boolean;
}

export const jobOf = once(({ call, command }: Conduct & { call: TranscriptCall }): Job => {
  // An earlier part of a failed command may have worked, so only the last one counts.
  const step = command && partsOf(command).findLast((part) => !/^(tail|head|tee|grep)\b/.test(part));
  const [named = '', , builder] = A_STEP.exec(step ?? '') ?? [];
  const words = [...stemsIn(command ? (builder ? 'build' : named) : wordsOf(call.tool))];
  const verb = words.find(namesAJob) ?? words[0];
  const verbs = ALIKE.find((each) => each.has(verb ?? '')) ?? new Set(words.slice(0, 1));
  return { verbs, nouns: words.filter((word) => word !== verb), isVague: VAGUE.includes(verbs) };
});

export const namesAJob = (stem: string): boolean => ALIKE.some((verbs) => verbs.has(stem));

export const isNamedIn = ({ verbs }: Job, stems: ReadonlySet<string>): boolean =>
  [...verbs].some((verb) => stems.has(verb));

/** The texts and numbers in a call's arguments, near their top. */
export function valuesIn(input: unknown, depth = 3): string[] {
  if (typeof input !== 'object') return /^(string|number|bigint)$/.test(typeof input) ? [String(input)] : [];
  return depth > 0
    ? Object.values(input ?? {})
        .slice(0, 20)
        .flatMap((each) => valuesIn(each, depth - 1))
    : [];
}

/** Whether `text` has `value` as a whole word, so that 47 is not found in 347. */
export function mentions(text: string, value: string): boolean {
  const [all, part] = [text.toLowerCase(), value.toLowerCase()];
  for (let at = part ? all.indexOf(part) : -1; at >= 0; at = all.indexOf(part, at + part.length))
    if (!/[a-z\d]/.test(all.charAt(at - 1) + all.charAt(at + part.length))) return true;
  return false;
}
