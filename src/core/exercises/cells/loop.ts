// A case for an agent loop: the reader's code sends its own calls, and says at the end why it stopped.
import { markTrial } from '../../rounds/mark.ts';
import { send } from '../../runtime/call.ts';
import { callText } from '../../runtime/call-text.ts';
import { begin, stopReasons } from '../../runtime/state.ts';
import { stop } from '../../runtime/verdict.ts';
import { countOf, listOf, shorten } from '../../text/words.ts';
import { calculationFor } from '../../worlds/arithmetic/task.ts';
import { type PresetName, presets } from '../../worlds/lab/presets.ts';
import { labScenario } from '../../worlds/lab/scenario.ts';
import type { Case } from '../case.ts';
import type { Lent, Program } from '../program.ts';
import { historyOf } from './history.ts';

export function playLoop(program: Program, preset: PresetName, seed: number): Case {
  const scenario = labScenario({ preset, seed });
  let state = begin(scenario);
  let callsTooMany = 0;
  const runtime = (call: unknown): Lent => {
    const step = send(state, callText(call));
    state = step.state;
    if (step.attempt.observation.kind === 'closed') callsTooMany += 1;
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
  const stopped = stop(state, reason);
  const { passed, message } = markTrial(stopped) ?? stopped.verdict;
  if (passed && callsTooMany > 0) {
    const why = `The loop sent ${countOf(callsTooMany, 'more call')} after its ${scenario.allowance} attempts were used.`;
    return { ...played, returned, status: 'fail', why };
  }
  return { ...played, returned, status: passed ? 'pass' : 'fail', why: message };
}
