// Holds one part of a file to what another declares: a tool's name, its arguments, the fields that it returns.
import { isRecord } from '../../text/json.ts';
import { describeValue } from '../../text/shape.ts';
import { closest } from '../../text/spelling.ts';
import { quote } from '../../text/words.ts';
import { at, fieldsOf, isGiven, namesIn, type Part } from './loose.ts';
import { inQuotes, type Mistake, useOneOf } from './mistake.ts';

export const unless = (isFine: unknown, { path }: Part, message: string): Mistake[] =>
  isFine ? [] : [{ path, message }];

/** `what` completes "Expected …". Anything but text is a mistake of shape, and is reported there. */
export function oneOf(part: Part, names: readonly string[], what: string, name = part.value): Mistake[] {
  if (typeof name !== 'string' || names.includes(name)) return [];
  return [
    { path: part.path, message: `Expected ${what}, but ${quote(name)} came. ${useOneOf(name, names)}` },
  ];
}

const KINDS = new Map<unknown, [words: string, fits: (value: unknown) => boolean, fix: string]>([
  ['text', ['text', (value) => typeof value === 'string', 'Write it in double quotes']],
  ['number', ['a number', (value) => typeof value === 'number', 'Write digits with no quotes']],
  ['boolean', ['true or false', (value) => typeof value === 'boolean', 'Write one with no quotes']],
  ['list', ['a list', Array.isArray, 'Write it in square brackets']],
]);

function holds(part: Part, { path, value: declared }: Part): Mistake[] {
  if (Array.isArray(declared)) {
    if (!declared.every((choice) => typeof choice === 'string')) return [];
    return typeof part.value === 'string'
      ? oneOf(part, declared, 'one of the choices')
      : holds(part, { path, value: 'text' });
  }
  // No argument holds these. That is reported where it is declared, and advice on each use would contradict it.
  if (path.at(-2) === 'arguments' && (declared === 'boolean' || declared === 'list')) return [];
  const [words, fits, fix] = KINDS.get(declared) ?? [];
  const message = `Expected ${words}, but ${describeValue(part.value)} came. ${fix}, or change the tool’s "${path.at(-2)}".`;
  return unless(!fits || fits(part.value), part, message);
}

/** `given` against a tool's "arguments" or "returns". It may leave some out unless it must be `whole`. */
export function fitting(given: Part, tool: Part, side: 'arguments' | 'returns', whole = false): Mistake[] {
  const declared = at(tool, side);
  if (!isRecord(given.value) || !isRecord(declared.value)) return [];
  const names = namesIn(declared);
  const what =
    side === 'arguments' ? `an argument of ${tool.path.at(-1)}` : `a field that ${tool.path.at(-1)} returns`;
  const meant = namesIn(given).map((name) => (names.includes(name) ? name : closest(name, names)));
  const missing = whole ? names.filter((name) => !meant.includes(name)) : [];
  return [
    ...fieldsOf(given).flatMap(([name, part]) =>
      isGiven(at(declared, name)) ? holds(part, at(declared, name)) : oneOf(part, names, what, name),
    ),
    ...missing.map((name) => ({
      path: given.path,
      message: `It lacks ${inQuotes([name])}, which is ${what}. Add it.`,
    })),
  ];
}
