// The runtime's two gates: permission, then schema.

import { isRecord } from '../text/json.ts';
import type { Reading } from '../text/read-json.ts';
import { didYouMean } from '../text/spelling.ts';
import { listOf, quote } from '../text/words.ts';
import {
  type Call,
  type FailureObservation,
  type Finding,
  type Findings,
  fail,
  pass,
  recordAttempt,
} from './attempt.ts';
import { argumentsProblem, readEnvelope } from './envelope.ts';
import type { Dispatch } from './scenario.ts';
import { append, attemptsLeft, type Step, type TrialState } from './state.ts';
import type { Tool } from './tool.ts';

export type Admission<World> =
  | ({ readonly kind: 'refused' } & Step<World>)
  | { readonly kind: 'admitted'; readonly dispatch: Dispatch<World> };

export function permission<World>(
  { scenario, world }: TrialState<World>,
  tool: Tool<World>,
  call: Call,
): Finding {
  const grant = scenario.grants.find((each) => each.tool === tool.name);
  if (!grant) return fail(`${tool.name} is not granted for this task, so nothing ran.`);
  const withheld = grant.withheld?.(call, world);
  if (withheld) return fail(`${withheld} Nothing ran.`);
  if (!grant.targets) return pass(`${tool.name} is granted.`);
  const target = tool.target && isRecord(call.arguments) ? call.arguments[tool.target] : undefined;
  if (grant.targets.some((allowed) => allowed === target))
    return pass(`${tool.name} is granted for ${target}.`);
  const asked = typeof target === 'string' ? `, not for ${quote(target)}` : '';
  return fail(`${tool.name} is granted only for ${listOf(grant.targets)}${asked}. Nothing ran.`);
}

export function applyGates<World>(
  state: TrialState<World>,
  text: string,
  reading: Reading,
): Admission<World> {
  const { tools, allowance } = state.scenario;
  const refusal = (observation: FailureObservation, findings: Findings, call?: Call): Admission<World> => {
    const number = state.attempts.length + 1;
    const attempt = recordAttempt({ number, text, call, response: undefined, observation, findings });
    return {
      kind: 'refused',
      ...(observation.kind === 'closed' ? { state, attempt } : append(state, attempt)),
    };
  };
  const invalid = (message: string, call?: Call, granted?: Finding): Admission<World> =>
    refusal({ kind: 'invalid', message }, { permission: granted, schema: fail(message) }, call);

  if (state.verdict)
    return refusal({ kind: 'closed', message: 'The trial has stopped, so nothing ran.' }, {});
  if (attemptsLeft(state) <= 0) {
    return refusal({ kind: 'closed', message: `All ${allowance} attempts are used, so nothing ran.` }, {});
  }

  if (!reading.ok) return invalid(reading.message);
  const call = readEnvelope(reading.value);
  if (typeof call === 'string') return invalid(call);

  const tool = tools.find(({ name }) => name === call.tool);
  if (!tool) {
    const names = tools.map(({ name }) => name);
    const guess = didYouMean(call.tool, names);
    return invalid(
      `There is no tool called ${quote(call.tool)}.${guess} The tools are ${listOf(names)}.`,
      call,
    );
  }

  const granted = permission(state, tool, call);
  if (!granted.passed)
    return refusal({ kind: 'denied', message: granted.why }, { permission: granted }, call);

  const problem = argumentsProblem(reading.value, tool.input);
  if (problem) return invalid(problem, call, granted);

  return { kind: 'admitted', dispatch: { text, call, tool, number: state.dispatched + 1 } };
}
