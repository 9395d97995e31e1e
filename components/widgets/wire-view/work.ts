import * as z from 'zod/mini';
import { optionsProblem, type TrialOptions } from '../../../src/core/worlds/lab/scenario.ts';
import type { WorkDefinition } from '../../host/cell.ts';

/** It is for looking at, so it saves nothing. */
export const work: WorkDefinition<object> = {
  schema: z.strictObject({}),
  initial: {},
  optionsProblem: ({ preset, seed }) => optionsProblem({ preset, seed } as TrialOptions),
  assess: () => undefined,
};
