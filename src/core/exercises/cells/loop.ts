// A case for an agent loop: the reader's code sends its own calls, and says at the end why it stopped.
import { send } from '../../runtime/call.ts';
import { callText } from '../../runtime/call-text.ts';
import { begin, stopReasons } from '../../runtime/state.ts';
import { stop } from '../../runtime/verdict.ts';
import { listOf, shorten } from '../../text/words.ts';
import { calculationFor } from '../../worlds/arithmetic/task.ts';
import { type PresetName, presets } from '../../worlds/lab/presets.ts';
import { labScenario } from '../../worlds/lab/scenario.ts';
import type { Case } from '../case.ts';
import type { Lent, Program } from '../program.ts';
import { historyOf } from './history.ts';

export function playLoop(program: Program, preset: PresetName, seed: number): Case {
  const scenario = labScenario({ preset, seed });
  let state = begin(scenario);
  const runtime = (call: unknown): Lent => {
    const step = send(state, callText(call));
    state = step.state;
    return { value: step.attempt.observation };
  };
  const answer = program({ runtime }, (call) => call(calculationFor(seed)));
  const played = {
    title: presets[preset].title,
    task: scenario.task.text,
    history: historyOf(state.attempts, scenario.tools),
    printed: answer.printed,
  };
  if ('mistake' in answer) return { ...played, status: 'fail', why: '', mistake: answer.mistake };

  const returned = shorten(answer.json ?? 'nothing');
  const reason = stopReasons.find((each) => answer.json === `"${each}"`);
  if (!reason) {
    const why = `The loop has to return its reason to stop: ${listOf(stopReasons, 'or')}.`;
    return { ...played, returned, status: 'fail', why };
  }
  const { passed, message } = stop(state, reason).verdict;
  return { ...played, returned, status: passed ? 'pass' : 'fail', why: message };
}
