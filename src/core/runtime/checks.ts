// The second half of a call: what came back becomes an observation, and is checked.

import { shapeProblem } from '../text/shape.ts';
import { type Findings, fail, type Observation, pass, recordAttempt } from './attempt.ts';
import { permission } from './gates.ts';
import { provenance } from './provenance.ts';
import type { Dispatch } from './scenario.ts';
import { append, type Step, type TrialState } from './state.ts';
import type { ToolRun } from './tool.ts';

export function settle<World>(
  state: TrialState<World>,
  dispatch: Dispatch<World>,
  { reply, world = state.world }: ToolRun<World>,
): Step<World> {
  const { text, call, tool } = dispatch;
  const { task } = state.scenario;
  const response = reply.kind === 'response' ? reply.response : undefined;

  const record = (observation: Observation, checked: Findings): Step<World> => {
    const gates = {
      permission: permission(state, tool, call),
      schema: pass('The arguments fit the schema.'),
    };
    const number = state.attempts.length + 1;
    const attempt = recordAttempt({
      number,
      text,
      call,
      response,
      observation,
      findings: { ...gates, ...checked },
    });
    return append({ ...state, world, dispatched: dispatch.number }, attempt);
  };

  if (reply.kind !== 'response') return record({ kind: reply.kind, message: reply.message }, {});

  const problem = shapeProblem(response, tool.output, 'the response');
  if (problem) {
    const message = `The response does not have the shape that ${tool.name} declares. ${problem}`;
    return record({ kind: 'malformed', message }, { format: fail(problem) });
  }

  const receipt = tool.output.parse(response);
  return record(
    { kind: 'result', ...receipt },
    {
      format: pass('The response has the declared shape.'),
      provenance: provenance(receipt, dispatch, tool.revision?.(world) ?? dispatch.number, task.freshness),
      arithmetic: tool.recompute?.(receipt, state.attempts),
      task: task.answeredBy(receipt, tool.name),
    },
  );
}
