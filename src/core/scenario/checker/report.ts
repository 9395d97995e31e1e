// The checker as plain text, for the command and the build.
import { countOf } from '../../text/words.ts';
import { describeMistake } from '../file/mistake.ts';
import { readScenario } from '../file/read.ts';
import { checkScenario } from './check.ts';
import { checkSummary } from './summary.ts';

export interface Report {
  readonly outcome: 'sound' | 'warned' | 'refused';
  readonly lines: readonly string[];
}

/** `name` is the file's, and begins each mistake in the form that editors make a link of. */
export function reportOn(name: string, text: string): Report {
  const { file, mistakes } = readScenario(text);
  if (!file) {
    const lines = mistakes.map((mistake) => {
      const { place } = mistake;
      return `${name}${place ? `:${place.line}:${place.column}` : ''}: ${describeMistake(mistake)}`;
    });
    return {
      outcome: 'refused',
      lines: [...lines, '', `${countOf(mistakes.length, 'mistake')}. Nothing was played.`],
    };
  }
  const check = checkScenario(file);
  const { cases, problems, warnings } = check;
  return {
    outcome: problems.length > 0 ? 'refused' : warnings.length > 0 ? 'warned' : 'sound',
    lines: [
      file.title,
      ...cases.flatMap(({ title, way = ['No way to pass was found.'] }, index) => [
        '',
        `${index + 1}. ${title}`,
        ...way.map((move) => `   ${move}`),
      ]),
      '',
      ...problems.map((problem) => `Problem: ${problem}`),
      ...warnings.map((warning) => `Warning: ${warning}`),
      checkSummary(check),
    ],
  };
}
