import * as z from 'zod/mini';
import { moveSchema, replay } from '../../runtime/moves.ts';
import type { TrialState } from '../../runtime/state.ts';
import { once } from '../../text/lists.ts';
import { calculationSchema } from '../arithmetic/calculation.ts';
import type { Files } from './files.ts';
import { presetNames } from './presets.ts';
import { labScenario, optionsProblem } from './scenario.ts';

/** A lab trial as it is saved. It holds no result and no grade: replaying it makes those again. */
export const trialRecordSchema = z
  .object({
    preset: z.enum(presetNames),
    seed: z.optional(z.number()),
    task: z.optional(calculationSchema),
    moves: z.array(moveSchema),
  })
  .check(z.refine((record) => !optionsProblem(record)));

export type TrialRecord = z.infer<typeof trialRecordSchema>;

export type LabState = TrialState<Files>;

/** Records are never changed, and one is asked about several times for each move. */
export const replayRecord = once(
  (record: TrialRecord): LabState => replay(labScenario(record), record.moves),
);
