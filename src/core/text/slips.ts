// Slips: the small ways in which people and models miswrite JSON.
// A slip is only named, and its fix offered. Nothing is ever mended behind the writer's back.
import { shorten } from './words.ts';

/** One kind of slip: how to spot it, and what to say of the text that was found. */
interface Kind {
  readonly pattern: RegExp;
  /** What stands there, such as "a comment". */
  readonly name: (found: string) => string;
  /** A sentence on what JSON wants instead. */
  readonly advice: (found: string) => string;
  /** Absent where there is no one obvious fix. */
  readonly fix?: (found: string) => string;
}

const PYTHON_WORDS: Record<string, string> = { True: 'true', False: 'false', None: 'null' };

const useDoubleQuotes = (): string => 'JSON needs straight double quotes (").';
const inDoubleQuotes = (found: string): string => (found.length > 1 ? `"${found.slice(1, -1)}"` : found);
const digitsOf = (found: string): string => found.replace(/\D/g, '');

/** Where two kinds match at one place, the earlier wins. `(?<=…)` looks at what comes just before. */
const KINDS = {
  'single-quote': {
    pattern: /'[^"'‘’`\n]*'|^'/y,
    name: () => 'a single quote',
    advice: useDoubleQuotes,
    fix: inDoubleQuotes,
  },
  backtick: {
    pattern: /['`][^"'‘’`\n]*['`]/y,
    name: () => 'a backtick',
    advice: useDoubleQuotes,
    fix: inDoubleQuotes,
  },
  'curly-quote': {
    pattern: /["“”„«][^"“”„«»\n]*["“”»]|['‘’`][^"'‘’`\n]*['‘’`]|^[“”‘’]/y,
    name: () => 'a curly quote',
    advice: (found) => `JSON needs straight double quotes ("), and not ${/[“”„«»‘’]/.exec(found)?.[0]}.`,
    fix: inDoubleQuotes,
  },
  'trailing-comma': {
    pattern: /,(?=\s*[}\]])/y,
    name: () => 'a trailing comma',
    advice: () => 'JSON allows none before a closing bracket.',
    fix: () => '',
  },
  comment: {
    // One that never closes runs to the end, or each `/*` would search the whole text again.
    pattern: /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/y,
    name: () => 'a comment',
    advice: () => 'JSON has none.',
    fix: () => '',
  },
  'thousands-separator': {
    pattern: /(?<=:\s{0,9}[-−]?)[1-9]\d{0,2}(?:[,_' \u00a0\u202f]\d{3})+(?!\d)/y,
    name: (found) => `a thousands separator in ${shorten(found)}`,
    advice: (found) => `Write ${shorten(digitsOf(found))}.`,
    fix: digitsOf,
  },
  'decimal-comma': {
    pattern: /(?<=:\s{0,9}-?)\d+,\d+/y,
    name: (found) => `a comma in ${shorten(found)}`,
    advice: () => 'JSON marks decimals with a point.',
  },
  'typographic-minus': {
    pattern: /[−–](?=\d)/y,
    name: () => 'a typographic minus',
    advice: () => 'JSON needs a plain hyphen (-).',
    fix: () => '-',
  },
  'full-width-mark': {
    pattern: /[，：｛｝]/y,
    name: (found) => `a full-width ${found}`,
    advice: () => 'JSON needs the plain one.',
    fix: (found) => found.normalize('NFKC'),
  },
  'invisible-character': {
    pattern: /[^\S \t\r\n]|[\u200b\u2060]/y,
    name: () => 'an invisible character',
    advice: () => 'JSON allows only a plain space.',
    fix: () => ' ',
  },
  'python-word': {
    pattern: /(?:True|False|None)\b/y,
    name: (found) => `Python’s ${found}`,
    advice: (found) => `JSON spells it ${PYTHON_WORDS[found]}.`,
    fix: (found) => PYTHON_WORDS[found] ?? found,
  },
  'python-object': {
    pattern: /(?<=^|[[:]\s{0,9})(?:[bu]'|(?!BigInt)[A-Z]\w*\(|<\w[\w.]* object)/y,
    name: (found) => `a Python object, ${shorten(found)}…`,
    advice: () => 'JSON holds only plain values.',
  },
  'bare-name': {
    pattern: /[A-Za-z_]\w*(?=\s*:)/y,
    name: (found) => `the bare name ${shorten(found)}`,
    advice: () => 'A name needs double quotes.',
    fix: (found) => `"${found}"`,
  },
} satisfies Record<string, Kind>;

export type SlipKind = keyof typeof KINDS;

const IN_ORDER = Object.entries(KINDS) as [SlipKind, Kind][];

export interface Slip {
  readonly kind: SlipKind;
  readonly offset: number;
  readonly length: number;
  readonly name: string;
  readonly advice: string;
  readonly replacement: string;
}

/**
 * Text in straight quotes is sound, whatever it holds. An escaped quote opens nothing: if it did, a long run
 * of them would be searched once for each.
 */
const GOOD_TEXT = /(?<!\\)"(?:[^"\\\n]|\\.)*"(?=\s*(?:[,:}\]]|$))|"[^"“”„«»\n]*"/y;
const WORD_OR_NUMBER = /\d[\w.+-]*|\w+/y;

function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

function slipAt(text: string, offset: number): Slip | undefined {
  for (const [kind, { pattern, name, advice, fix }] of IN_ORDER) {
    const found = matchAt(pattern, text, offset);
    if (!found) continue;
    const replacement = fix?.(found) ?? found;
    return { kind, offset, length: found.length, name: name(found), advice: advice(found), replacement };
  }
  return undefined;
}

/** Past this many, the text is not JSON with slips in it. */
const MOST_SLIPS = 100;

export function findSlips(text: string, isHandWritten = false, from = 0): Slip[] {
  const slips: Slip[] = [];
  for (let offset = from; offset < text.length && slips.length < MOST_SLIPS; ) {
    const sound = matchAt(GOOD_TEXT, text, offset);
    const slip = sound ? undefined : slipAt(text, offset);
    if (slip && !(isHandWritten && /^(comment|trailing-comma)$/.test(slip.kind))) slips.push(slip);
    offset += (slip ?? sound ?? matchAt(WORD_OR_NUMBER, text, offset))?.length ?? 1;
  }
  return slips;
}

export function mend(text: string, slips: readonly Slip[]): string {
  return slips.reduceRight(
    (mended, { offset, length, replacement }) =>
      mended.slice(0, offset) + replacement + mended.slice(offset + length),
    text,
  );
}
