// Lesson 1's two machines. The agent's controller is a fixed rule, and its calls go through the real runtime.

import { summariseValue } from '../../describe/summary.ts';
import { isSound } from '../../runtime/attempt.ts';
import { sendCallObject } from '../../runtime/dispatch.ts';
import { attemptsLeft, begin } from '../../runtime/state.ts';
import { formatNumber } from '../../text/words.ts';
import { type Calculation, formatCalculation } from '../arithmetic/calculation.ts';
import { calculationFor } from '../arithmetic/task.ts';
import { labScenario } from './scenario.ts';

export interface Beat {
  readonly phase: 'observe' | 'decide' | 'act';
  readonly says: string;
  /** What this beat adds to the agent's state. */
  readonly entry?: { readonly from: 'task' | 'controller' | 'runtime' | 'tool'; readonly text: string };
  /** Set on the last beat, if the agent has one to give. */
  readonly answer?: string;
}

/** A stand-in for a model that answers in one step: it rounds to two digits and multiplies. */
export function predict({ a, b }: Calculation): number {
  return Number(a.toPrecision(2)) * Number(b.toPrecision(2));
}

export function predictorFor(seed: number | undefined): { question: string; answer: string } {
  const calculation = calculationFor(seed);
  return { question: formatCalculation(calculation), answer: formatNumber(predict(calculation)) };
}

export function runLoop(seed: number | undefined, hasRuntime: boolean): Beat[] {
  let state = begin(labScenario({ preset: 'timeout', seed }));
  const { task, opening } = state.scenario;
  const proposal = `${opening.tool}: ${formatCalculation(calculationFor(seed))}`;
  const beats: Beat[] = [
    { phase: 'observe', says: 'It reads the task.', entry: { from: 'task', text: task.text } },
  ];

  while (attemptsLeft(state) > 0) {
    const says =
      state.attempts.length > 0
        ? 'Its state shows which call got no answer, so it proposes that one again.'
        : 'It proposes a call.';
    beats.push({ phase: 'decide', says, entry: { from: 'controller', text: proposal } });
    if (!hasRuntime) {
      beats.push({ phase: 'act', says: 'Nothing reads the proposal. It is only text.' });
      return [...beats, { phase: 'observe', says: 'No observation arrives, and none ever will.' }];
    }
    beats.push({ phase: 'act', says: 'The runtime checks the call and dispatches it.' });
    const step = sendCallObject(state, opening);
    const { observation } = step.attempt;
    state = step.state;
    if (isSound(step.attempt)) {
      const answer = summariseValue(observation);
      beats.push({ phase: 'observe', says: 'A result comes back.', entry: { from: 'tool', text: answer } });
      return [...beats, { phase: 'decide', says: 'The result matches, so it answers:', answer }];
    }
    beats.push({
      phase: 'observe',
      says: observation.message ?? '',
      entry: { from: 'runtime', text: observation.kind },
    });
  }
  return beats;
}
