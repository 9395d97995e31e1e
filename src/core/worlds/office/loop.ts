// Lesson 1's two machines. The agent's controller is a fixed rule, and its calls go through the real runtime.
import { randomFrom } from '../../rounds/seed.ts';
import { isSound } from '../../runtime/attempt.ts';
import { call, runCalls, timesOut } from './errand.ts';
import { type Orders, trackOrder } from './orders.ts';

export interface Beat {
  readonly phase: 'observe' | 'decide' | 'act';
  readonly says: string;
  /** What this beat adds to the agent's state. */
  readonly entry?: { readonly from: 'task' | 'controller' | 'runtime' | 'tool'; readonly text: string };
  /** Set on the last beat, if the agent has one to give. */
  readonly answer?: string;
}

const EARLIER_ORDERS = ['shipped', 'shipped', 'lost', 'shipped', 'delayed'];

/** A stand-in for a model that answers in one step: it says what has most often been true. */
export function predict(seen: readonly string[] = EARLIER_ORDERS): string {
  const timesSeen = (state: string): number => seen.filter((each) => each === state).length;
  return seen.reduce((likeliest, state) => (timesSeen(state) > timesSeen(likeliest) ? state : likeliest));
}

export const orderFor = (seed: number | undefined): number =>
  seed === undefined ? 1042 : randomFrom(seed).between(1000, 9999);

export const questionAbout = (order: number): string => `Has order ${order} shipped?`;

export function runLoop(seed: number | undefined, hasRuntime: boolean): Beat[] {
  const order = orderFor(seed);
  const task = questionAbout(order);
  const lookUp = call(trackOrder, { order });
  const setting = {
    tools: [trackOrder],
    world: { [order]: 'delayed' },
    faults: [timesOut<Orders>(trackOrder, 'first')],
  };
  const proposing = (says: string): Beat => ({
    phase: 'decide',
    says,
    entry: { from: 'controller', text: `${trackOrder.name} ${order}` },
  });
  const beats: Beat[] = [
    { phase: 'observe', says: 'It reads the question.', entry: { from: 'task', text: task } },
    proposing('It writes a call to the shop’s tracking tool.'),
  ];
  if (!hasRuntime) {
    beats.push({ phase: 'act', says: 'Nothing reads the call. It is only text.' });
    return [...beats, { phase: 'observe', says: 'Nothing comes back, and nothing ever will.' }];
  }
  for (const attempt of runCalls<Orders>(task, setting, [lookUp, lookUp]).attempts) {
    const { kind, value } = attempt.observation;
    beats.push({ phase: 'act', says: 'The runtime carries the call to the tool.' });
    if (isSound(attempt)) {
      const answer = String(value);
      beats.push({ phase: 'observe', says: 'A result comes back.', entry: { from: 'tool', text: answer } });
      return [
        ...beats,
        { phase: 'decide', says: `It answers “${answer}”. The predictor said “${predict()}”.`, answer },
      ];
    }
    beats.push(
      { phase: 'observe', says: 'The tool did not answer in time.', entry: { from: 'runtime', text: kind } },
      proposing('It remembers which call got no answer, and writes that one again.'),
    );
  }
  return beats;
}
