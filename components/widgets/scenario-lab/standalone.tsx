// The widget as frames and the package have it: `scenario` may also be a whole file, parsed or as text.
import { callText } from '../../../src/core/runtime/call-text.ts';
import { describeMistake } from '../../../src/core/scenario/file/mistake.ts';
import { readScenario } from '../../../src/core/scenario/file/read.ts';
import { defineWidget } from '../../host/define-widget.tsx';
import { isName, OWN } from '../../host/parameters.ts';
import { viewWith } from './Lab.tsx';
import { grade, Round, startRound } from './Round.tsx';
import { type Find, findByName, workWith } from './saved.ts';

const CUT_SHORT =
  'The scenario ends early: its link or snippet was cut short. Ask for it again, and copy all of it.';

function read(text: string): ReturnType<Find> {
  const { file, mistakes } = readScenario(text);
  if (file) return file;
  if (mistakes.some(({ endsEarly }) => endsEarly)) return CUT_SHORT;
  return ['This scenario cannot be played.', ...mistakes.map(describeMistake)].join('\n');
}

/** It is asked for several times at each move. A page has few scenarios, unless one is being edited. */
const known = new Map<string, ReturnType<Find>>();
const MOST_KNOWN = 20;

const find: Find = (options) => {
  const { scenario } = options;
  if (scenario === OWN) return CUT_SHORT;
  if (scenario === undefined || (typeof scenario === 'string' && isName(scenario)))
    return findByName(options);
  const text = callText(scenario);
  const found = known.get(text) ?? read(text);
  if (known.size >= MOST_KNOWN) known.clear();
  known.set(text, found);
  return found;
};

export const work = workWith(find, grade);

export default defineWidget('scenario-lab', work, viewWith(find, { grade, Round, startRound }));
