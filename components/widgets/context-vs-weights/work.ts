import * as z from 'zod/mini';
import type { Attempt } from '../../../src/core/runtime/attempt.ts';
import { parseJson } from '../../../src/core/text/json.ts';
import { calculationSchema, formatCalculation } from '../../../src/core/worlds/arithmetic/calculation.ts';
import { optionsProblem } from '../../../src/core/worlds/lab/scenario.ts';
import { type Example, hasSeenBoth, toyMoves } from '../../../src/core/worlds/toy-model.ts';
import type { WorkDefinition } from '../../host/cell.ts';
import { freshTrial } from '../../host/shared-trial.ts';

const schema = z.strictObject({
  /** The observation that the moves were made with, as JSON. The model keeps it, whatever the trial does next. */
  about: z.string(),
  moves: z.array(z.enum(toyMoves)),
  /** Every move was tried with an earlier observation. */
  finished: z.optional(z.boolean()),
});
export type Work = z.infer<typeof schema>;

export interface WorkedExample extends Example {
  readonly question: string;
}

export const identify = (attempt: Attempt | undefined): string =>
  JSON.stringify(attempt?.observation ?? null);

const resultSchema = z.object({ value: z.number(), request: calculationSchema });

/** What an observation can teach the model, if it has a value in it. */
export function exampleIn(about: string): WorkedExample | undefined {
  const result = resultSchema.safeParse(parseJson(about)).data;
  return (
    result && { question: formatCalculation(result.request), input: result.request.a, target: result.value }
  );
}

export const isFinished = ({ finished, moves }: Work): boolean => finished || hasSeenBoth(moves);

export const work: WorkDefinition<Work> = {
  schema,
  initial: { about: '', moves: [] },
  optionsProblem: (options) => optionsProblem(freshTrial({ ...options, preset: undefined })),
  assess(saved) {
    const done = isFinished(saved);
    if (!done && saved.moves.length === 0) return undefined;
    return {
      done,
      score: Number(done),
      summary: done ? 'Tried context, training and a new conversation.' : 'Under way.',
    };
  },
};
