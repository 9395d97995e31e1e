// A round as it is saved. A page can read one without loading what plays it.
import * as z from 'zod/mini';
import { rulesSchema } from '../../rounds/rules.ts';
import { seedSchema } from '../../rounds/seed.ts';
import { moveSchema } from '../../runtime/moves.ts';
import { hash32 } from '../../text/hash.ts';
import { isRecord } from '../../text/json.ts';
import type { ScenarioFile } from '../file/format.ts';

export const roundSchema = z.strictObject({
  /** The fingerprint of the scenario that it was played on. */
  scenario: z.number(),
  seed: seedSchema,
  rules: rulesSchema,
  /** The reader's moves in each case so far. */
  played: z.array(z.array(moveSchema)).check(z.minLength(1)),
});
export type Round = z.infer<typeof roundSchema>;

/** The file without the words that only a learner reads. Whatever else it holds could change a grade. */
function gradedPart({ $schema, title, task, hints, tools, cases, ...rest }: ScenarioFile): object {
  return {
    ...rest,
    tools: Object.entries(tools).map(([name, { description, ...tool }]) => [name, tool]),
    cases: cases.map(({ title, debrief, ...entry }) => entry),
  };
}

const inOneOrder = (_key: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** Rewording does not change it, nor do the file's layout, its comments or the order of an object's fields. */
export const fingerprintOf = (file: ScenarioFile): number =>
  hash32(JSON.stringify(gradedPart(file), inOneOrder));

export const isRoundOf = (file: ScenarioFile, round: Round | undefined): boolean =>
  round?.scenario === fingerprintOf(file);
