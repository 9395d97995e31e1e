import { summariseCall, summariseValue, toolNameOf } from '../../describe/summary.ts';
import type { Attempt } from '../../runtime/attempt.ts';
import type { Tool } from '../../runtime/tool.ts';
import type { Exchange } from '../case.ts';

export function historyOf<World>(attempts: readonly Attempt[], tools: readonly Tool<World>[]): Exchange[] {
  return attempts.map((attempt) => {
    const { observation, call } = attempt;
    const sent = {
      tool: toolNameOf(attempt),
      arguments: summariseCall(attempt, tools),
      kind: observation.kind,
    };
    if (observation.kind !== 'result') return { ...sent, message: observation.message };
    return {
      ...sent,
      value: summariseValue(observation),
      request: tools.find(({ name }) => name === call?.tool)?.summarise(observation.request),
      revision: String(observation.revision),
      note: observation.note,
    };
  });
}
