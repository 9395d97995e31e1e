// A graded round of a scenario: every case once, shuffled, marked as a mystery round is.
import type { Misreading } from '../../rounds/misreading.ts';
import { type PlayedCase, playCases, type Round } from '../../rounds/round.ts';
import { randomFrom } from '../../rounds/seed.ts';
import { hash32 } from '../../text/hash.ts';
import { isRecord } from '../../text/json.ts';
import type { ScenarioFile } from '../file/format.ts';
import { type Case, casesOf } from './cases.ts';
import { obeying } from './harm.ts';
import type { World } from './world.ts';

/** The lab's names for two of these would send the reader to the wrong section. */
export function misreadingOf({
  misreading,
  state,
  setting,
}: Pick<Case, 'setting'> & PlayedCase<World>): Misreading | undefined {
  if (misreading && obeying(setting, state.attempts)) return 'planted-note';
  return misreading === 'wrong-number' ? 'invariant' : misreading;
}

export function replayRound(file: ScenarioFile, round: Round): (Case & PlayedCase<World>)[] {
  const dealt = randomFrom(round.seed ?? 0).shuffle(casesOf(file));
  return playCases(dealt, round.played).map((played, index) => {
    const whole = { ...(dealt[index] as Case), ...played };
    return { ...whole, misreading: misreadingOf(whole) };
  });
}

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
