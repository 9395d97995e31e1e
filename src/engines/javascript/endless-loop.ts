// QuickJS cannot say where it was interrupted. So code that ran out of steps is run once more, for no
// score, with each loop counting its turns.
import type { Job } from '../../core/exercises/job.ts';
import type { Place } from '../halt.ts';

const BRACKETED = String.raw`\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`;
const WHILE = /\bwhile\s*\(/g;
const COUNTING_FOR = new RegExp(String.raw`\bfor\s*\((?:[^;()]|${BRACKETED})*;(?=(\s*;)?)`, 'g');
const FOR_OF = new RegExp(String.raw`\bfor\s*(?=\([^;\n]*\bof\b)${BRACKETED}\s*\{`, 'g');

export const COUNTER = `globalThis.$loops = {}; let $turns = 0;
const $turn = (place) => { const loop = $loops[place] ??= [0, 0]; loop[0]++; loop[1] = ++$turns; return true; };`;

export function countingTurns(job: Job): Job {
  const sources = job.sources.map((source, index) => {
    const turn = (text: string, offset: number): string =>
      `$turn('${index}:${text.slice(0, offset).split('\n').length}')`;
    const text = source.text
      .replace(WHILE, (head, offset, all) => `${head}${turn(all, offset)}, `)
      .replace(
        COUNTING_FOR,
        (head, hasNoTest, offset, all) => `${head}${turn(all, offset)}${hasNoTest ? '' : ', '}`,
      )
      .replace(FOR_OF, (head, offset, all) => `${head}${turn(all, offset)};`);
    return { ...source, text };
  });
  return { ...job, sources };
}

/** Of the loops that were still turning towards the end, the outermost, which has had the fewest turns. */
export function endlessLoop(
  { sources }: Job,
  loops: Record<string, [turns: number, last: number]>,
): Place | undefined {
  const counted = Object.entries(loops);
  const end = Math.max(...counted.map(([, [, last]]) => last));
  const [place] =
    counted.filter(([, [, last]]) => last > end / 2).sort(([, [one]], [, [other]]) => one - other)[0] ?? [];
  const [source = 0, line] = place?.split(':').map(Number) ?? [];
  return line ? { line, cell: sources[source]?.cell } : undefined;
}
