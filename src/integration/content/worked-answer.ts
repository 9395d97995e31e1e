// Really runs the worked answer, so that nothing it shows can drift from what the reader will see.
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  type Action,
  branches,
  type Passage,
  steps,
  workedCase,
} from '../../../content/debugging/worked-answer.ts';
import { entryFor, type RecordedPassage, type WorkedAnswer } from '../../core/debugging/entry.ts';
import { apply, type DebuggingState, replayDebugging } from '../../core/debugging/replay.ts';
import { stop } from '../../core/runtime/verdict.ts';
import { perform, type RunPython } from '../../engines/python/driver.ts';
import { readCases } from './debugging-cases.ts';
import { startPython } from './node-python.ts';
import { whenChanged } from './when-changed.ts';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const FOLDER = join(ROOT, 'components/widgets/debug-loop/recorded');
const ANSWER = join(FOLDER, 'worked-answer.json');
const STAMP = join(FOLDER, 'inputs.json');
const SOURCE = 'content/debugging/worked-answer.ts';
const INPUTS = [
  'content/debugging/**/*.{py,ts,json}',
  'src/{core,engines/python}/**/*.{py,ts}',
  'src/engines/{halt,meter}.ts',
  'src/integration/content/{worked-answer,debugging-cases,node-python}.ts',
  'node_modules/{pyodide,diff}/package.json',
];

function callFor(action: Action, { world }: DebuggingState): string {
  if ('tool' in action) return JSON.stringify(action);
  const { edit: path, find, replace } = action;
  const text = world.files[path];
  if (!text?.includes(find))
    throw new Error(`${SOURCE} edits "${find}", which is not in ${path}. Make the two agree.`);
  return JSON.stringify({
    tool: 'edit_file',
    arguments: { path, content: text.replace(find, () => replace) },
  });
}

async function play(
  start: DebuggingState,
  { title, says, actions = [] }: Passage,
  python: RunPython,
): Promise<[DebuggingState, RecordedPassage]> {
  let state = start;
  for (const action of actions) state = apply(state, await perform(state, callFor(action, state), python));
  const entries = state.attempts
    .slice(start.attempts.length)
    .map((each) => entryFor(each, state.scenario.tools));
  return [state, { title, says, entries }];
}

async function record(): Promise<WorkedAnswer> {
  const files = readCases()[workedCase];
  if (!files) throw new Error(`${SOURCE} works through "${workedCase}", which cases.json does not list.`);
  const python = await startPython();
  const start = replayDebugging(files);
  let state = start;
  const recordedSteps: RecordedPassage[] = [];
  for (const step of steps) {
    const [next, passage] = await play(state, step, python);
    state = next;
    recordedSteps.push(passage);
  }
  const { verdict } = stop(state, 'complete');
  if (!verdict.passed) throw new Error(`The steps in ${SOURCE} do not fix the case. ${verdict.message}`);
  const recordedBranches: RecordedPassage[] = [];
  for (const branch of branches) {
    const [, passage] = await play(start, branch, python);
    recordedBranches.push({ ...passage, entries: passage.entries.slice(-1) });
  }
  return { steps: recordedSteps, branches: recordedBranches };
}

export function recordWorkedAnswer(): Promise<void> {
  if (!existsSync(ANSWER)) rmSync(STAMP, { force: true });
  return whenChanged(INPUTS, STAMP, async () => writeFileSync(ANSWER, JSON.stringify(await record())));
}
