import { languages } from '../../../src/core/exercises/language.ts';
import { seedProblem } from '../../../src/core/rounds/seed.ts';
import { listOf } from '../../../src/core/text/words.ts';
import type { WidgetOptions } from '../../host/cell.ts';

export function optionsProblem({ seed, language = 'javascript' }: WidgetOptions): string | undefined {
  return languages.includes(language)
    ? seedProblem(seed)
    : `The language must be ${listOf(languages, 'or')}.`;
}
