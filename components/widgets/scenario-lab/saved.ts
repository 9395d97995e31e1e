// What the widget saves, and which scenario it plays. None of the rules are here, so a lesson can load those later.
import * as z from 'zod/mini';
import { scenarios } from '../../../content/scenarios/index.ts';
import type { ScenarioFile } from '../../../src/core/scenario/file/format.ts';
import { roundSchema } from '../../../src/core/scenario/play/saved-round.ts';
import { listOf, quote } from '../../../src/core/text/words.ts';
import type { WidgetOptions, WorkDefinition } from '../../host/cell.ts';
import type { Report } from '../../host/host.ts';

const schema = z.strictObject({
  /** The call in the editor, while it is open. */
  draft: z.optional(z.string()),
  round: z.optional(roundSchema),
  lastRound: z.optional(roundSchema),
});
export type Work = z.infer<typeof schema>;

/** The scenario that the options ask for, or why there is none. */
export type Find = (options: WidgetOptions) => ScenarioFile | string;

export const findByName: Find = ({ scenario = 'weather' }) =>
  scenarios.get(String(scenario)) ??
  `There is no scenario called ${quote(String(scenario))}. The course has ${listOf([...scenarios.keys()])}.`;

export function workWith(
  find: Find,
  grade: (file: ScenarioFile, work: Work) => Report | undefined,
): WorkDefinition<Work> {
  return {
    schema,
    initial: {},
    optionsProblem(options) {
      const file = find(options);
      return typeof file === 'string' ? file : undefined;
    },
    assess(work, { options }) {
      const file = find(options);
      return typeof file === 'string' ? undefined : grade(file, work);
    },
  };
}
