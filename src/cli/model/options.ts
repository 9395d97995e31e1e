// What `eval` and `mcp` are asked to do, checked before anything runs.
import { basename } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { scenarios as builtIn } from '../../../content/scenarios/index.ts';
import { MOST_SCENARIOS } from '../../core/model/report-format.ts';
import { COURSE_TRIALS, dealTrials, type Trial } from '../../core/model/trials.ts';
import { LARGEST_SEED } from '../../core/rounds/seed.ts';
import type { ScenarioFile } from '../../core/scenario/file/format.ts';
import { describeMistake } from '../../core/scenario/file/mistake.ts';
import { MOST_FILE_BYTES, readScenario } from '../../core/scenario/file/read.ts';
import { listOf } from '../../core/text/words.ts';
import { printable, readUpTo } from '../input.ts';
import { Refusal } from '../refusal.ts';
import type { Invocation } from '../subcommand.ts';

type Options = Invocation['options'];

export const BUILT_IN: readonly string[] = [...COURSE_TRIALS, ...builtIn.keys()];

export function textOption(options: Options, name: string): string | undefined {
  const given = options[name];
  // Left without a value, an option would take the next one's name for it.
  if (given === undefined || (typeof given === 'string' && given && !given.startsWith('--'))) return given;
  throw new Refusal(`--${name} needs a value.`);
}

export function wholeOption(options: Options, name: string, least: number, most: number): number | undefined {
  const given = textOption(options, name);
  if (given === undefined) return undefined;
  if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
  throw new Refusal(
    printable(`--${name} must be a whole number from ${least} to ${most}, but "${given}" came.`),
  );
}

async function scenarioAt(path: string, reserved: readonly string[]): Promise<ScenarioFile> {
  const bytes = await readUpTo(path, MOST_FILE_BYTES);
  if (typeof bytes === 'string')
    throw new Refusal(printable(`${bytes} The built-in trials are ${listOf(BUILT_IN)}.`));
  const { file, mistakes } = readScenario(legacyHookDecode(bytes));
  if (!file)
    throw new Refusal(
      [`${path} cannot be played.`, ...mistakes.map(describeMistake)].map(printable).join('\n'),
    );
  const taken = reserved.find((name) => Object.hasOwn(file.tools, name));
  if (taken)
    throw new Refusal(
      printable(`${path} has a tool called ${taken}, a name that this command needs. Rename it.`),
    );
  return file;
}

export interface Paper {
  readonly seed: number;
  readonly trials: readonly Trial[];
  /** The user's own files, by the name of their set. */
  readonly scenarios: Record<string, ScenarioFile>;
}

/** `reserved` are the names of the command's own tools. */
export async function paperFor(
  names: readonly string[],
  options: Options,
  reserved: readonly string[],
): Promise<Paper> {
  const seed = wholeOption(options, 'seed', 0, LARGEST_SEED) ?? 1;
  if (names.length > MOST_SCENARIOS)
    throw new Refusal(`Name at most ${MOST_SCENARIOS} sets of trials at once.`);
  const own = new Map<string, ScenarioFile>();
  const sets: string[] = [];
  for (const name of new Set(names)) {
    if (BUILT_IN.includes(name)) {
      sets.push(name);
      continue;
    }
    // A report is passed on, so it holds a file's name and not its path.
    const base = name === '-' ? 'scenario' : basename(name);
    let set = base;
    for (let copy = 2; own.has(set) || BUILT_IN.includes(set); copy++) set = `${base} (${copy})`;
    own.set(set, await scenarioAt(name, reserved));
    sets.push(set);
  }
  const known = new Map([...own, ...builtIn]);
  return {
    seed,
    trials: sets.flatMap((set) => dealTrials(set, seed, known)),
    scenarios: Object.fromEntries(own),
  };
}
