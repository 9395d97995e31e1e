import * as z from 'zod/mini';
import { codeCells } from '../../../content/code-cells/index.ts';
import { caseSchema } from '../../../src/core/exercises/case.ts';
import type { CodeCell } from '../../../src/core/exercises/cells/definition.ts';
import { type Language, nameIn } from '../../../src/core/exercises/language.ts';
import { scoreForAll } from '../../../src/core/exercises/score.ts';
import { hash32 } from '../../../src/core/text/hash.ts';
import { listOf } from '../../../src/core/text/words.ts';
import { type CodeWork, defineCodeWork } from '../../controls/code/drafts.ts';
import { optionsProblem } from '../../controls/code/options.ts';
import { writtenIn } from '../../controls/code/written.ts';
import type { Cell, WorkDefinition } from '../../host/cell.ts';

const runSchema = z.strictObject({
  code: z.number(),
  /** The hash of each earlier cell's code as it was run, by that cell's id. */
  earlier: z.record(z.string(), z.number()),
  passed: z.int().check(z.gte(0)),
  total: z.int().check(z.gte(1)),
  shown: caseSchema,
});
export type Run = z.infer<typeof runSchema>;
export type Work = CodeWork<Run>;

const presets = Object.keys(codeCells);

export const codeCellOf = ({ options }: Cell): CodeCell =>
  codeCells[options.preset ?? String(presets[0])] as CodeCell;

/** The hashes of the earlier cells that the reader has written. */
export function earlierCode(cell: Cell, language: Language): Run['earlier'] {
  return Object.fromEntries(
    (codeCellOf(cell).needs ?? []).flatMap((each) => {
      const written = writtenIn(cell.host, each, language);
      return written === undefined ? [] : [[each.id, hash32(written)]];
    }),
  );
}

export function staleness(run: Run, language: Language, cell: Cell): string | undefined {
  const now = earlierCode(cell, language);
  const changed = (codeCellOf(cell).needs ?? []).filter(({ id }) => now[id] !== run.earlier[id]);
  const names = listOf(changed.map(({ name }) => nameIn(language, name)));
  return names ? `Stale: ${names} ${changed.length > 1 ? 'have' : 'has'} changed since this run.` : undefined;
}

export const summarise = ({ passed, total }: Run): string => `${passed} of ${total} cases passed.`;

export const work: WorkDefinition<Work> = {
  ...defineCodeWork({
    runSchema,
    subject: 'The code',
    staleness,
    tally: (run) => ({ score: scoreForAll(run.passed, run.total), summary: summarise(run) }),
  }),
  optionsProblem: (options) =>
    options.preset === undefined || presets.includes(options.preset)
      ? optionsProblem(options)
      : `The preset must be ${listOf(presets, 'or')}.`,
};
