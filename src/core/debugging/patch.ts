import type { Call } from '../runtime/attempt.ts';
import type { SourceFiles } from './tools.ts';

/** A ready-made edit, explained for someone who does not code. */
export interface Patch {
  readonly title: string;
  /** The guess about the bug that it rests on. */
  readonly why: string;
  readonly path: string;
  readonly find: string;
  readonly replace: string;
  /** What `replace` does, in words, where it is the sum that a function returns. */
  readonly reads?: string;
}

/** A patch is made to the file as it first was, so each one undoes the last. */
export const patched = ({ path, find, replace }: Patch, original: SourceFiles): string =>
  original[path]?.replace(find, () => replace) ?? '';

export const callFor = (patch: Patch, original: SourceFiles): Call => ({
  tool: 'edit_file',
  arguments: { path: patch.path, content: patched(patch, original) },
});
