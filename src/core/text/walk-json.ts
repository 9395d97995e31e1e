// One pass over JSON text that knows its depth and its repeated keys, and can be stopped.
import { type ParseOptions, visit } from 'jsonc-parser';

export interface Flaw {
  readonly offset: number;
  readonly length: number;
  readonly message: string;
}

/** Each answer is a flaw that ends the walk, or undefined to go on. */
export interface Watcher {
  /** An object or a list begins. The outermost has depth 1. */
  open(depth: number, offset: number): Flaw | undefined;
  key(name: string, isRepeated: boolean, offset: number, length: number): Flaw | undefined;
  number(value: number, offset: number, length: number): Flaw | undefined;
  /** `code` is jsonc-parser's. */
  error(code: number, offset: number, length: number): Flaw;
}

/** Returns the flaw that ended it. */
export function walkJson(text: string, watcher: Watcher, options: ParseOptions): Flaw | undefined {
  const open: Set<string>[] = [];
  let flaw: Flaw | undefined;
  // Throwing is the only way to stop the visitor, and stopping keeps deep text off the stack.
  const haltAt = (found: Flaw | undefined): void => {
    flaw = found;
    if (found) throw found;
  };
  const enter = (offset: number): void => haltAt(watcher.open(open.push(new Set()), offset));
  try {
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: () => open.pop(),
        onArrayEnd: () => open.pop(),
        onObjectProperty(name, offset, length) {
          haltAt(watcher.key(name, Boolean(open.at(-1)?.has(name)), offset, length));
          open.at(-1)?.add(name);
        },
        onLiteralValue(value: unknown, offset, length) {
          if (typeof value === 'number') haltAt(watcher.number(value, offset, length));
        },
        onError: (code, offset, length) => haltAt(watcher.error(code, offset, length)),
      },
      options,
    );
  } catch (thrown) {
    if (thrown !== flaw) throw thrown;
  }
  return flaw;
}
