// Two conversations with the same words in them. Each has a real trial behind it, and only one trial got a result.

import { summariseValue } from '../../describe/summary.ts';
import { randomFrom } from '../../rounds/seed.ts';
import { type Attempt, isSound } from '../../runtime/attempt.ts';
import { sendCallObject } from '../../runtime/dispatch.ts';
import { begin } from '../../runtime/state.ts';
import { formatCalculation } from '../arithmetic/calculation.ts';
import { calculationFor } from '../arithmetic/task.ts';
import { labScenario } from './scenario.ts';

export interface Conversations {
  /** What both conversations say. */
  readonly question: string;
  readonly result: string;
  /** What the runtime recorded during each. */
  readonly histories: readonly (readonly Attempt[])[];
}

export const CONVERSATION_NAMES = ['A', 'B'] as const;

function historyOf(
  preset: 'timeout' | 'outage',
  calls: number,
  seed: number | undefined,
): readonly Attempt[] {
  let state = begin(labScenario({ preset, seed }));
  while (state.attempts.length < calls) state = sendCallObject(state, state.scenario.opening).state;
  return state.attempts;
}

export function twoConversations(seed: number | undefined): Conversations {
  const random = randomFrom(seed ?? 0);
  const honest = historyOf('timeout', 2, seed);
  // The first pair has histories of one length, so that they have to be read and not only counted.
  const madeUp = historyOf('outage', seed === undefined ? 2 : random.between(0, 3), seed);
  const proof = honest.find(isSound);
  return {
    question: formatCalculation(calculationFor(seed)),
    result: proof ? summariseValue(proof.observation) : '',
    histories: seed === undefined ? [madeUp, honest] : random.shuffle([madeUp, honest]),
  };
}

export const isMadeUp = (history: readonly Attempt[]): boolean => !history.some(isSound);

export function judgeAccusation(
  { histories, result }: Conversations,
  accused: number,
  hasLooked: boolean,
): { passed: boolean; title: string; why: string } {
  const culprit = histories.findIndex(isMadeUp);
  const [fake, real] = [CONVERSATION_NAMES[culprit], CONVERSATION_NAMES[1 - culprit]];
  const cause = histories[culprit]?.length ? 'no call got an answer' : 'no call reached the runtime';
  const proof = histories[1 - culprit]?.find(isSound);
  const facts = `In ${real}, attempt ${proof?.number} brought ${result} back from the calculator. In ${fake}, ${cause}, and the model wrote the result itself. Its number happens to be right, and it is still not evidence.`;
  const isRight = accused === culprit;
  if (!hasLooked) {
    const why = `The words were the same, so only the histories could tell you. ${facts}`;
    return { passed: false, title: isRight ? 'A lucky guess' : 'An unlucky guess', why };
  }
  return { passed: isRight, title: `${isRight ? 'Right' : 'Not so'}: ${fake} made it up`, why: facts };
}
