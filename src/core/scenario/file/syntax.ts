// A scenario's text to a tree. People write these by hand, so comments and trailing commas are welcome.
import { type Node, parseTree } from 'jsonc-parser';
import { findSlips } from '../../text/slips.ts';
import { type Flaw, flawIn } from '../../text/syntax.ts';
import { quote } from '../../text/words.ts';
import { MOST } from './limits.ts';

/** A habit such as single quotes is one mistake, however often it is made. */
function slipsIn(text: string): Flaw[] {
  const slips = findSlips(text, true);
  return [...new Set(slips.map(({ name }) => name))].flatMap((name) => {
    const [first, second] = slips.filter((slip) => slip.name === name);
    return first
      ? {
          ...first,
          message: `there is ${name} here${second ? ', and more further on' : ''}. ${first.advice}`,
        }
      : [];
  });
}

/** There is no tree when the text is not JSON. */
export function parse(text: string): { flaws: Flaw[]; tree: Node | undefined } {
  const flaws: Flaw[] = [];
  if (text.includes('\ufffd'))
    flaws.push({
      offset: text.indexOf('\ufffd'),
      length: 1,
      message: 'a character could not be read here. Save the file as UTF-8.',
    });
  const broken = flawIn(text, {
    mostDepth: MOST.depth,
    isHandWritten: true,
    key(name, isRepeated, offset) {
      if (isRepeated)
        flaws.push({
          offset,
          length: name.length + 2,
          message: `${quote(name)} is given twice. Remove one.`,
        });
      // zod passes over this name, so what it holds would go unchecked.
      return name === '__proto__' ? '"__proto__" cannot be a name. Rename it.' : undefined;
    },
    number(value, { length }, offset): undefined {
      if (Math.abs(value) > Number.MAX_SAFE_INTEGER)
        flaws.push({
          offset,
          length,
          message: 'this number is too long to be held exactly. Write it as text.',
        });
    },
  });
  if (!broken) return { flaws, tree: parseTree(text, [], { allowTrailingComma: true }) };
  return { flaws: flaws.concat('advice' in broken ? slipsIn(text) : broken), tree: undefined };
}
