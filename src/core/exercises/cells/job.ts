import { calculationFor } from '../../worlds/arithmetic/task.ts';
import type { Job } from '../job.ts';
import { type Language, nameIn } from '../language.ts';
import type { Source } from '../program.ts';
import type { CodeCell } from './definition.ts';

/** The reader's code for a cell, or undefined where they have skipped it. */
export type Written = (cell: CodeCell) => string | undefined;

/** The code of the cells that this one needs. A worked version stands in for each that was skipped. */
export function earlierSources(cell: CodeCell, language: Language, written: Written): Promise<Source[]> {
  return Promise.all(
    (cell.needs ?? []).map(async (earlier) => ({
      cell: earlier.id,
      text: written(earlier) ?? (await earlier.solution()).solution[language],
    })),
  );
}

export async function jobForCell(
  cell: CodeCell,
  { language, source, seed }: { language: Language; source: string; seed: number },
  written: Written = () => undefined,
): Promise<Job & { exercise: 'cell' }> {
  const [earlier, { cases }] = await Promise.all([earlierSources(cell, language, written), cell.cases()]);
  return {
    exercise: 'cell',
    sources: [...earlier, { cell: cell.id, text: source }],
    name: nameIn(language, cell.name),
    grading: cases(calculationFor(seed)),
    seed,
  };
}

/** A cell and those that it needs as one program, with a comment on whatever the reader did not write. */
export async function joinCells(cell: CodeCell, language: Language, written: Written): Promise<string> {
  const comment = `${language === 'python' ? '#' : '//'} The worked version, since you skipped this cell.\n`;
  const earlier = (await earlierSources(cell, language, written)).map(({ text }, index) => {
    const own = cell.needs?.[index];
    return own && written(own) ? text : comment + text;
  });
  return `${[...earlier, written(cell) ?? cell.starter[language]].map((text) => text.trim()).join('\n\n')}\n`;
}
