// A short trial written in a lesson's front matter, which the build plays on the real runtime.
import * as z from 'zod';
import { failedChecks } from '../../core/runtime/attempt.ts';
import { callText } from '../../core/runtime/call-text.ts';
import { type Move, replay } from '../../core/runtime/moves.ts';
import type { Scenario } from '../../core/runtime/scenario.ts';
import { attemptsLeft, stopReasons, type TrialState } from '../../core/runtime/state.ts';
import { operations } from '../../core/worlds/arithmetic/calculation.ts';
import { presetNames } from '../../core/worlds/lab/presets.ts';
import { labScenario, optionsProblem } from '../../core/worlds/lab/scenario.ts';
import { landed } from '../../core/worlds/payment/ledger.ts';
import { paymentScenario, paymentWorlds } from '../../core/worlds/payment/scenario.ts';

const moves = z
  .array(
    z.union([
      z.literal('opening'),
      z.strictObject({ call: z.json() }),
      z.strictObject({ stop: z.enum(stopReasons) }),
    ]),
  )
  .describe('"opening" sends the opening call.');
const observables = ['kind', 'value', 'failed-checks', 'attempts-left', 'passed'] as const;

export const experimentSchema = z.union([
  z
    .strictObject({
      preset: z.enum(presetNames),
      task: z.strictObject({ operation: z.enum(operations), a: z.number(), b: z.number() }).optional(),
      moves,
      observe: z.enum(observables),
    })
    .superRefine((options, context) => {
      const message = optionsProblem(options);
      if (message) context.addIssue({ code: 'custom', path: ['task'], message, continue: false });
    }),
  z.strictObject({ payment: z.enum(paymentWorlds), moves, observe: z.enum([...observables, 'charges']) }),
]);
export type Experiment = z.infer<typeof experimentSchema>;

function playOut<World>(scenario: Scenario<World>, written: Experiment['moves']): TrialState<World> {
  const toMove = (move: Experiment['moves'][number]): Move =>
    move === 'opening'
      ? { call: callText(scenario.opening) }
      : 'call' in move
        ? { call: callText(move.call) }
        : move;
  return replay(scenario, written.map(toMove));
}

function read<World>(state: TrialState<World>, what: (typeof observables)[number]): unknown {
  const last = state.attempts.at(-1);
  switch (what) {
    case 'kind':
      return last?.observation.kind;
    case 'value':
      return last?.observation.value;
    case 'failed-checks':
      return last && (failedChecks(last).join(' ') || 'none');
    case 'attempts-left':
      return attemptsLeft(state);
    case 'passed':
      return state.verdict?.passed;
  }
}

export function runExperiment(experiment: Experiment): unknown {
  if ('preset' in experiment)
    return read(playOut(labScenario(experiment), experiment.moves), experiment.observe);
  const state = playOut(paymentScenario({ world: experiment.payment }), experiment.moves);
  return experiment.observe === 'charges'
    ? landed(state.world).charges.length
    : read(state, experiment.observe);
}
