// A run that is only there to be read: some calls, sent in order through the runtime.
import type { Call } from '../../runtime/attempt.ts';
import { fail } from '../../runtime/attempt.ts';
import { sendCallObject } from '../../runtime/dispatch.ts';
import type { Fault, Scenario } from '../../runtime/scenario.ts';
import { begin, type TrialState } from '../../runtime/state.ts';
import { timeout } from '../../runtime/timeout.ts';
import type { Tool } from '../../runtime/tool.ts';

export interface Setting<World> extends Pick<Scenario<World>, 'tools' | 'world'> {
  readonly faults?: readonly Fault<World>[];
  /** The one tool that is not granted. */
  readonly withheld?: string;
}

export const call = ({ name }: Pick<Tool, 'name'>, given: unknown): Call => ({
  tool: name,
  arguments: given,
});

export function timesOut<World>({ name }: Pick<Tool, 'name'>, when: Fault<World>['when']): Fault<World> {
  return { tools: [name], when, inject: () => timeout(name) };
}

export function runCalls<World>(
  text: string,
  { tools, world, faults = [], withheld }: Setting<World>,
  calls: readonly Call[],
): TrialState<World> {
  const scenario: Scenario<World> = {
    task: {
      text,
      answeredBy: () => undefined,
      isOwnCall: () => true,
      isComplete: () => fail('This run is read, and not graded.'),
    },
    tools,
    grants: tools.filter(({ name }) => name !== withheld).map(({ name }) => ({ tool: name })),
    faults,
    allowance: calls.length,
    world,
    opening: calls[0] ?? { tool: '', arguments: {} },
  };
  return calls.reduce((state, each) => sendCallObject(state, each).state, begin(scenario));
}
