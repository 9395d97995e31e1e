// What `solutions=hidden` takes out of a download.
import { globSync } from 'node:fs';
import { sep } from 'node:path';
import { codeCells } from '../../../content/code-cells/index.ts';

const WORKED_ANSWER = 'components/widgets/debug-loop/recorded/worked-answer.json';
const PATCHES = 'content/debugging/patches.ts';
/** With every switch on, it is most of the workshop's controller. */
const SWITCHES_AS_CODE = 'src/core/tournament/code.ts';
export const ANSWER_PAGE = 'lessons/debugging-loop/answer/';

/** For a bundle's `replaced`. With a code cell's preset, the worked versions that it calls are kept. */
export function withheld(preset?: string): Record<string, string> {
  const needs = codeCells[preset ?? '']?.needs ?? [];
  const kept = Object.entries(codeCells).flatMap(([name, cell]) =>
    needs.includes(cell) ? `content/code-cells/${name}/solution.ts` : [],
  );
  const solutions = globSync('content/**/solution.ts').map((path) => path.replaceAll(sep, '/'));
  return Object.fromEntries(
    [...solutions, WORKED_ANSWER, PATCHES, SWITCHES_AS_CODE]
      .filter((path) => !kept.includes(path))
      .map((path) => [path, 'src/editions/withheld.ts']),
  );
}
