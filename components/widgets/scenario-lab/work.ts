import * as z from 'zod/mini';
import { scenarios } from '../../../content/scenarios/index.ts';
import { callText } from '../../../src/core/runtime/call-text.ts';
import { moveSchema } from '../../../src/core/runtime/moves.ts';
import type { ScenarioFile } from '../../../src/core/scenario/file/format.ts';
import { describeMistake } from '../../../src/core/scenario/file/mistake.ts';
import { readScenario } from '../../../src/core/scenario/file/read.ts';
import { fingerprintOf, replayRound } from '../../../src/core/scenario/play/round.ts';
import { listOf, quote } from '../../../src/core/text/words.ts';
import type { WidgetOptions } from '../../host/cell.ts';
import { isName, OWN } from '../../host/parameters.ts';
import { defineRound } from '../../host/round.ts';
import { load } from './late.ts';

const CUT_SHORT =
  'The scenario ends early: its link or snippet was cut short. Ask for it again, and copy all of it.';

function read(text: string): ScenarioFile | string {
  const { file, mistakes } = readScenario(text);
  if (file) return file;
  if (mistakes.some(({ endsEarly }) => endsEarly)) return CUT_SHORT;
  return ['This scenario cannot be played.', ...mistakes.map(describeMistake)].join('\n');
}

/** It is asked for several times at each move. A page has few scenarios, unless one is being edited. */
const known = new Map<string, ScenarioFile | string>();
const MOST_KNOWN = 20;

/** The scenario that the options name or hold, or why there is none. */
export function find({ scenario = 'weather' }: WidgetOptions): ScenarioFile | string {
  if (scenario === OWN) return CUT_SHORT;
  // A lesson can only name one, so its script leaves out the reader of files.
  if (import.meta.env.IS_LESSON || (typeof scenario === 'string' && isName(scenario))) {
    const name = String(scenario);
    return (
      scenarios.get(name) ??
      `There is no scenario called ${quote(name)}. The course has ${listOf([...scenarios.keys()])}.`
    );
  }
  const text = callText(scenario);
  const found = known.get(text) ?? read(text);
  if (known.size >= MOST_KNOWN) known.clear();
  known.set(text, found);
  return found;
}

/** Only for options that have no problem. */
export const fileOf = (options: WidgetOptions): ScenarioFile => find(options) as ScenarioFile;

export const work = defineRound({
  // An edit to the file that could change a grade is a change of rules too.
  rules: (options) => `scenario 3 of ${fingerprintOf(fileOf(options))}`,
  formatOne: async () => (await load()).scenarioOf(find),
  optionsProblem: (options) => [find(options)].find((found) => typeof found === 'string'),
  move: moveSchema,
  what: 'cases passed',
  play: (round, options) => replayRound(fileOf(options), round),
  own: { draft: z.optional(z.string()) },
});
export type Work = typeof work.initial;
