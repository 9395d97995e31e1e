// `createTrial` as it is published: the lab's presets, or a scenario file. No widget imports this.

import { seedProblem } from '../rounds/seed.ts';
import { misplacedOption } from '../worlds/lab/options.ts';
import type { TrialOptions as LabOptions } from '../worlds/lab/scenario.ts';
import { createTrial as createLabTrial, type Trial, trialOf } from '../worlds/lab/trial.ts';
import { describeMistake } from './file/mistake.ts';
import { readScenario } from './file/read.ts';
import { type Case, casesOf } from './play/cases.ts';

export interface TrialOptions extends LabOptions {
  /** A parsed scenario file, in place of a preset. Its first case is played, or case `seed % cases.length`, from 0. */
  readonly scenario?: object | undefined;
}

/** Throws a RangeError that names the cause for an unknown preset, a bad seed, a task with no answer or a scenario with mistakes. */
export function createTrial(options: TrialOptions = {}): Trial {
  if (options?.scenario === undefined) return createLabTrial(options);
  const { scenario, seed = 0, preset, task } = options;
  if (preset !== undefined || task !== undefined)
    throw new RangeError(
      'A scenario brings its own task and faults. Give "scenario" without "preset" or "task".',
    );
  if (typeof scenario === 'string')
    throw new RangeError('"scenario" takes a parsed file, but text came. Pass it through JSON.parse.');
  const problem = misplacedOption(options) ?? seedProblem(seed);
  if (problem) throw new RangeError(problem);
  const { file, mistakes } = readScenario(scenario);
  if (!file)
    throw new RangeError(['The scenario cannot be played.', ...mistakes.map(describeMistake)].join('\n'));
  const cases = casesOf(file);
  return trialOf((cases[seed % cases.length] as Case).scenario);
}
