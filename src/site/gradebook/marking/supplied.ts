// The code that the course hands to everybody, which therefore says nothing of who copied whom.
import { codeCells } from '../../../../content/code-cells/index.ts';
import { starter as controller } from '../../../../content/controller/index.ts';
import { starter as runtime } from '../../../../content/runtime/index.ts';
import { type InEachLanguage, languages } from '../../../core/exercises/language.ts';
import { codeFor } from '../../../core/tournament/code.ts';
import { habitNames } from '../../../core/tournament/habits.ts';

const solutions = import.meta.glob<InEachLanguage>('../../../../content/**/solution.ts', {
  import: 'solution',
  eager: true,
});
const programs = [
  controller,
  runtime,
  ...Object.values(codeCells).map(({ starter }) => starter),
  ...Object.values(solutions),
];

const linesOf = (code: string): string[] => code.split('\n').map((line) => line.trim());

const SUPPLIED = new Set(
  languages
    .flatMap((language) => [
      ...programs.map((each) => each[language]),
      codeFor([], language),
      codeFor(habitNames, language),
    ])
    .flatMap(linesOf),
);

/** Line by line, since the course joins its pieces in many ways. */
export const ownCodeIn = (code: string): string =>
  linesOf(code)
    .filter((line) => !SUPPLIED.has(line))
    .join('\n');
