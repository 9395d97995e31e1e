import * as z from 'zod/mini';
import type { WorkDefinition } from '../../host/cell.ts';

export const work: WorkDefinition<object> = {
  schema: z.strictObject({}),
  initial: {},
  assess: () => undefined,
};
