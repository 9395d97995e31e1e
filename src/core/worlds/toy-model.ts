// A model with one weight: it guesses weight × input, unless the answer is in its context.

export const toyMoves = ['add-to-context', 'train', 'new-conversation'] as const;
export type ToyMove = (typeof toyMoves)[number];

export const FIRST_WEIGHT = 20;

export interface Example {
  readonly input: number;
  readonly target: number;
}

export interface TrainingStep {
  readonly loss: number;
  readonly gradient: number;
  readonly from: number;
  readonly to: number;
  /** The error at `from`, as a share of the error at the first weight. */
  readonly errorLeft: number;
}

export interface Toy {
  readonly weight: number;
  readonly inContext: boolean;
  readonly answer: number;
  readonly isRight: boolean;
  readonly steps: readonly TrainingStep[];
  /** The step that training would take from here. */
  readonly next: TrainingStep;
  /** The weight that would make the guess right, if any would. */
  readonly ideal: number | undefined;
}

/** Gradient descent on ½(guess − target)², at the rate that halves the error. */
function train(from: number, { input, target }: Example): TrainingStep {
  const error = from * input - target;
  const gradient = error * input;
  const change = gradient / (2 * input ** 2);
  const to = Number.isFinite(change) ? from - change : from;
  return {
    loss: error ** 2 / 2,
    gradient,
    from,
    to,
    errorLeft: error / (FIRST_WEIGHT * input - target) || 0,
  };
}

export function playToy(example: Example, moves: readonly ToyMove[]): Toy {
  const steps: TrainingStep[] = [];
  let weight = FIRST_WEIGHT;
  let inContext = false;
  for (const move of moves) {
    if (move === 'train') {
      const step = train(weight, example);
      steps.push(step);
      weight = step.to;
    } else inContext = move === 'add-to-context';
  }
  const answer = inContext ? example.target : weight * example.input;
  const ideal = example.target / example.input;
  return {
    weight,
    inContext,
    answer,
    isRight: answer === example.target,
    steps,
    next: train(weight, example),
    ideal: Number.isFinite(ideal) ? ideal : undefined,
  };
}

/** Whether the moves have shown both halves of the lesson, and what outlasts a conversation. */
export function hasSeenBoth(moves: readonly ToyMove[]): boolean {
  return toyMoves.every((move) => moves.includes(move));
}
