// Really runs every code cell, so that none is published that cannot be passed, or that is passed already.
import { codeCells } from '../../../content/code-cells/index.ts';
import type { CodeCell } from '../../core/exercises/cells/definition.ts';
import type { CellScore } from '../../core/exercises/cells/grade.ts';
import { jobForCell } from '../../core/exercises/cells/job.ts';
import type { Job } from '../../core/exercises/job.ts';
import { type Language, languages } from '../../core/exercises/language.ts';
import type { Graded } from '../../engines/graded.ts';
import type { Halt } from '../../engines/halt.ts';
import { startJavaScript } from './node-javascript.ts';
import { startPython } from './node-python.ts';
import { whenChanged } from './when-changed.ts';

type RunJob = (language: Language, job: Job) => Promise<Graded | Halt> | Graded | Halt;

const SEEDS = [1, 2, 3];
const INPUTS = [
  'content/code-cells/**/*.ts',
  'src/{core,engines}/**/*.{py,ts}',
  'src/integration/content/code-cells.ts',
];

async function problemIn(cell: CodeCell, language: Language, run: RunJob): Promise<string | undefined> {
  const versions = { solution: (await cell.solution()).solution[language], starter: cell.starter[language] };
  for (const seed of SEEDS) {
    for (const [version, source] of Object.entries(versions)) {
      const reply = await run(language, await jobForCell(cell, { language, source, seed }));
      if (reply.kind === 'halt') return `${version} did not finish. ${reply.message}`;
      const { passed, total, shown } = reply.score as CellScore;
      if (shown.mistake) return `${version} fails at line ${shown.mistake.line}. ${shown.mistake.message}`;
      if (version === 'solution' && passed < total) return `solution fails "${shown.title}". ${shown.why}`;
      if (version === 'starter' && passed === total)
        return 'starter passes every case. Leave the reader something to write, or add a case that it fails.';
    }
  }
  return undefined;
}

/** Every problem at once, each with the cell and the language that it is in. */
export async function codeCellProblems(
  cells: Readonly<Record<string, CodeCell>>,
  run: RunJob,
): Promise<string[]> {
  const problems: string[] = [];
  for (const [preset, cell] of Object.entries(cells)) {
    for (const language of languages) {
      const problem = await problemIn(cell, language, run);
      if (problem) problems.push(`content/code-cells/${preset}: the ${language} ${problem}`);
    }
  }
  return problems;
}

export function checkCodeCells(): Promise<void> {
  return whenChanged(INPUTS, '.cache/code-cells.json', async () => {
    const [javascript, python] = await Promise.all([startJavaScript(), startPython()]);
    const problems = await codeCellProblems(codeCells, (language, job) =>
      language === 'python' ? python(job) : javascript(job),
    );
    if (problems.length > 0) throw new Error(problems.join('\n'));
  });
}
