// Where and why text is not JSON. Calls, scenario files and transcripts are all diagnosed here.
import { visit } from 'jsonc-parser';
import { findSlips, type SlipKind } from './slips.ts';
import { quote, shorten } from './words.ts';

export interface Flaw {
  readonly offset: number;
  readonly length: number;
  /** It begins in lower case, to follow a place. */
  readonly message: string;
  readonly kind?: SlipKind | 'ends-early' | 'second-value' | undefined;
}

/** What one reader asks of its text. A message from `key` or `number` is a flaw there. */
export interface Demands {
  readonly mostDepth: number;
  /** Comments and trailing commas are welcome. */
  readonly isHandWritten?: boolean;
  key?(name: string, isRepeated: boolean, offset: number): string | undefined;
  number?(value: number, written: string, offset: number): string | undefined;
}

/** By jsonc-parser's codes, which it declares as a `const enum` that cannot be imported. */
const WANTED: Record<number, string> = {
  3: 'a name in double quotes',
  5: 'a colon',
  6: 'a comma',
  7: '}',
  8: ']',
};
const [VALUE_EXPECTED, END_EXPECTED, QUOTE_LEFT_OPEN, BAD_NUMBER] = [4, 9, 12, 13];

/** Lines and columns count from 1. */
export function placeAt(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

export function describeFlaw(text: string, { offset, message }: Pick<Flaw, 'offset' | 'message'>): string {
  const { line, column } = placeAt(text, offset);
  return `Line ${line}, column ${column}: ${message}`;
}

type Cause = [message: string, kind?: Flaw['kind']];

/** What the parser's error means, for the token `found` at the start of `rest`. */
function causeOf(code: number, found: string, rest: string): Cause {
  const shown = shorten(found, 30);
  if (code === QUOTE_LEFT_OPEN)
    return ['this text has no closing quote on its line. Was it cut off, or wrapped?'];
  if (code > BAD_NUMBER) return ['between quotes, write a backslash as \\\\ and a tab as \\t.'];
  const number = /^-?(NaN|Infinity|BigInt)/.exec(rest)?.[0];
  if (number) return [`${number} is not a number that JSON can hold.`];
  if (/^(\.\.\.|…)/.test(found)) return ['the dots suggest that part of the text was left out.'];
  if (code === END_EXPECTED && /^[{[]/.test(found)) return ['a second value begins.', 'second-value'];
  if (code === END_EXPECTED)
    return [`${shown} comes after the end. Look for a bracket that closes too early.`];
  if (code === VALUE_EXPECTED) return ['a value is missing here. An empty field is never read as zero.'];
  if (WANTED[code]) return [`expected ${WANTED[code]} before ${shown}. Add it, or look for an open bracket.`];
  return [`${quote(found)} is not JSON. Text needs double quotes, and a number only digits and a point.`];
}

const ENDS_EARLY: Cause = [
  'the text ends early, with a bracket or quote open. Was it cut off?',
  'ends-early',
];

interface Opening {
  readonly offset: number;
  readonly indent: number;
  readonly keys: Set<string>;
  /** The first name inside it that is indented as if it were outside. */
  outdented?: number;
}

/** Past its first flaw a parser only guesses, so there is one at most. */
export function flawIn(text: string, demands: Demands): Flaw | undefined {
  const { mostDepth, isHandWritten = false } = demands;
  const open: Opening[] = [];
  let leftOpen: Opening | undefined;
  let flaw: Flaw | undefined;
  let lastName = 0;
  // Throwing is the only way to stop the visitor, and stopping keeps deep text off the stack.
  const haltAt = (offset: number, length: number, message?: string | false): void => {
    if (message) flaw = { offset, length, message };
    if (flaw) throw flaw;
  };
  const indentAt = (offset: number, column: number): number =>
    text.slice(offset - column, offset - column + 99).search(/\S/);
  const enter = (offset: number, _length: number, _line: number, column: number): void => {
    const depth = open.push({ offset, indent: indentAt(offset, column), keys: new Set() });
    haltAt(offset, 1, depth > mostDepth && `this is nested deeper than the limit of ${mostDepth} levels.`);
  };
  // A bracket that was left open takes its parent's closing one, which is indented less than it is.
  const leave = (offset: number, _length: number, _line: number, column: number): void => {
    const last = open.pop();
    if (last && column < last.indent && text[offset]) leftOpen ??= { outdented: offset, ...last };
  };
  function explain(code: number, offset: number, length: number): Flaw {
    const [found, end] = [text.slice(offset, offset + length), offset + length];
    const isCut = code !== END_EXPECTED && !text.slice(end).trim() && /^("|[\w.+-]*$)/.test(found);
    const endsEarly = isCut && /^\s*["{[/]/.test(text);
    // The parser trips over some slips only at their end, so the search starts at the last name that it read.
    const [slip] = endsEarly ? [] : findSlips(text.slice(0, end + 200), isHandWritten, lastName);
    if (slip && slip.offset <= end) return { ...slip, message: `${slip.name}. ${slip.advice}` };
    if (leftOpen && code !== END_EXPECTED && /^[[\]{}]?$/.test(found)) {
      const opening = `the ${text[leftOpen.offset]} on line ${placeAt(text, leftOpen.offset).line}`;
      const message = `${endsEarly ? 'the text ends early, and ' : ''}by the indentation ${opening} should have closed before this.`;
      return { offset: leftOpen.outdented ?? offset, length: 1, message };
    }
    const [message, kind] = endsEarly ? ENDS_EARLY : causeOf(code, found, text.slice(offset, offset + 9));
    return { offset, length, message, kind };
  }
  try {
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onObjectProperty(name, offset, length, _line, column) {
          const last = open.at(-1);
          haltAt(offset, length, demands.key?.(name, Boolean(last?.keys.has(name)), offset));
          last?.keys.add(name);
          lastName = offset;
          if (last && column <= last.indent) last.outdented ??= offset;
        },
        onLiteralValue(value: unknown, offset, length) {
          if (typeof value === 'number')
            haltAt(offset, length, demands.number?.(value, text.slice(offset, offset + length), offset));
        },
        onError(code, offset, length) {
          flaw = explain(code, offset, length);
          throw flaw;
        },
      },
      { disallowComments: !isHandWritten, allowTrailingComma: isHandWritten },
    );
  } catch (thrown) {
    if (thrown !== flaw) throw thrown;
  }
  return flaw;
}
