// A scenario's text to a tree. People write these by hand, so comments and trailing commas are welcome.
import { type Node, parseTree } from 'jsonc-parser';
import { findSlips, type SlipKind } from '../../text/slips.ts';
import { type Flaw, walkJson } from '../../text/walk-json.ts';
import { quote, shorten } from '../../text/words.ts';
import { MOST } from './limits.ts';

export const ENDS_EARLY =
  'The text ends early, with a bracket still open. Close it, or fetch the part that was cut off.';

const OPTIONS = { allowTrailingComma: true };
const WELCOME: readonly SlipKind[] = ['comment', 'trailing-comma'];
/** jsonc-parser's codes, which it declares as a `const enum` that cannot be imported. */
const WANTED: Record<number, string> = {
  3: 'Expected a name in double quotes',
  4: 'Expected a value',
  5: 'Expected a colon',
  6: 'Expected a comma',
  7: 'Expected a closing }',
  8: 'Expected a closing ]',
};
const [END_EXPECTED, QUOTE_LEFT_OPEN] = [9, 12];

function explain(text: string, code: number, offset: number, length: number): string {
  const found = text.slice(offset, offset + length);
  if (code === QUOTE_LEFT_OPEN)
    return 'This text has no closing quote on its line. Add one, and write a line break as \\n.';
  if (code > QUOTE_LEFT_OPEN)
    return 'Expected plain text between the quotes. Write a backslash as \\\\ and a tab as \\t.';
  if (code === END_EXPECTED)
    return `Expected the end of the file, but ${quote(found)} came. Look for a bracket that closes too early.`;
  if (WANTED[code])
    return `${WANTED[code]} before ${shorten(found, 30)}. Add it, or look for a bracket left open above.`;
  return `Expected JSON, but ${quote(found)} came. Text needs double quotes, and a number only digits and a point.`;
}

/** A habit such as single quotes is one mistake, however often it is made. */
function slipsIn(text: string): Flaw[] {
  const slips = findSlips(text).filter(({ kind }) => !WELCOME.includes(kind));
  return slips.flatMap(({ offset, length, name, advice }, index) => {
    const isAlike = (other: { name: string }): boolean => other.name === name;
    if (slips.findIndex(isAlike) < index) return [];
    const more = slips.findLastIndex(isAlike) > index ? ', and more further on' : '';
    return { offset, length, message: `There is ${name} here${more}. ${advice}` };
  });
}

/** Past its first fault the parser only guesses, but slips can be named wherever they are. */
function flawsIn(text: string): { flaws: Flaw[]; isBroken: boolean } {
  const flaws: Flaw[] = [];
  let hasBegun = false;
  const broken = walkJson(
    text,
    {
      open(depth, offset) {
        hasBegun = true;
        const message = `This is nested deeper than the limit of ${MOST.depth} levels. Flatten it.`;
        return depth > MOST.depth ? { offset, length: 1, message } : undefined;
      },
      key(name, isRepeated, offset, length) {
        if (isRepeated) flaws.push({ offset, length, message: `${quote(name)} is given twice. Remove one.` });
        // zod passes over this name, so what it holds would go unchecked.
        return name === '__proto__'
          ? { offset, length, message: '"__proto__" cannot be a name. Rename it.' }
          : undefined;
      },
      number(value, offset, length): undefined {
        if (Math.abs(value) > Number.MAX_SAFE_INTEGER)
          flaws.push({
            offset,
            length,
            message: 'This number is too long to be held exactly. Write it as text.',
          });
      },
      error(code, offset, length) {
        const isLast = !text.slice(offset + length).trim() && !/^[}\]]/.test(text.slice(offset));
        const endsEarly = isLast && hasBegun && code !== END_EXPECTED;
        return { offset, length, message: endsEarly ? ENDS_EARLY : explain(text, code, offset, length) };
      },
    },
    OPTIONS,
  );
  if (!broken) return { flaws, isBroken: false };
  const slips = broken.message === ENDS_EARLY ? [] : slipsIn(text);
  const isSlip = slips.some((slip) => slip.offset <= broken.offset + broken.length);
  return { flaws: [...flaws, ...(isSlip ? slips : [broken])], isBroken: true };
}

/** There is no tree when the text is not JSON. */
export function parse(text: string): { flaws: Flaw[]; tree: Node | undefined } {
  const { flaws, isBroken } = flawsIn(text);
  return { flaws, tree: isBroken ? undefined : parseTree(text, [], OPTIONS) };
}
