import * as z from 'zod/mini';
import { kettleInquiry } from '../../../content/kettle-inquiry.ts';
import { replay } from '../../../src/runtime/moves.ts';
import { claims, judgeClaim, searchScenario } from '../../../src/runtime/search/scenario.ts';
import { type Corpus, searchRequestSchema } from '../../../src/runtime/search/tool.ts';
import type { TrialState } from '../../../src/runtime/state.ts';
import type { WorkDefinition } from '../../host/cell.ts';

const schema = z.strictObject({
  draft: searchRequestSchema,
  calls: z.array(z.string()),
  claim: z.optional(z.enum(claims)),
});
export type Work = z.infer<typeof schema>;

export function stateOf(calls: readonly string[]): TrialState<Corpus> {
  return replay(
    searchScenario(kettleInquiry),
    calls.map((call) => ({ call })),
  );
}

export const work: WorkDefinition<Work> = {
  schema,
  initial: { draft: kettleInquiry.opening, calls: [] },
  assess({ calls, claim }) {
    if (!claim)
      return calls.length > 0
        ? { done: false, score: 0, summary: 'Searched, with no answer given yet.' }
        : undefined;
    const { passed, why } = judgeClaim(stateOf(calls), claim);
    return { done: true, score: Number(passed), summary: why };
  },
};
