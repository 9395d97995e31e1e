// The OpenAI Agents SDK. In Python its items are those of the Responses API. In JavaScript (`protocol` in
// @openai/agents-core) they are nearly so, in camel case.
import { isRecord } from '../../text/json.ts';
import { asText, type Fields, fieldsOf, itemsOf } from '../json.ts';
import { addCall, addResult, addUnknown, type Library, textOrValue } from './log.ts';
import { readResponsesItem } from './openai-responses.ts';

const FORMAT = 'openai-agents';

export const openAiAgents: Library = {
  owns: (item) =>
    item.type === 'hosted_tool_call' || ('callId' in item && /_call(_|$)/.test(asText(item.type))),
  read(log, item) {
    const { id, name: tool, output, status } = item;
    if (item.type === 'hosted_tool_call') {
      addCall(log, FORMAT, { id, tool, ...textOrValue(item.arguments ?? {}), isBuiltIn: true });
      if (status !== 'in_progress')
        addResult(log, FORMAT, { id, text: asText(output ?? '(completed)'), flagged: status === 'failed' });
      return;
    }
    const asResponses = {
      ...item,
      type: asText(item.type).replace(/_result$/, '_output'),
      call_id: item.callId,
      output: isRecord(output) && output.type ? [output] : output,
    };
    if (!readResponsesItem(log, asResponses, FORMAT)) addUnknown(log, item);
  },
};

/** A saved `RunState` holds its items several times over. These two fields are the run. */
export function runInState(state: Fields): unknown[] | undefined {
  const items = state.generatedItems ?? state.generated_items;
  const input = state.originalInput ?? state.original_input ?? [];
  if (!Array.isArray(items)) return undefined;
  // An item that asks for approval repeats its call, unless a subagent made that call.
  const run = items.filter((item) => !isRecord(item) || item.type !== 'tool_approval_item');
  const rawOf = (item: unknown): Fields => fieldsOf(fieldsOf(item).rawItem ?? fieldsOf(item).raw_item);
  const idOf = (raw: Fields): unknown => raw.callId ?? raw.call_id ?? raw.id;
  const sent = new Set(run.map(rawOf).map(idOf));
  const { interruptions } = fieldsOf(fieldsOf(state.currentStep ?? state.current_step).data);
  const nested = itemsOf(interruptions)
    .map(rawOf)
    .filter((raw) => raw.type === 'function_call' && !sent.has(idOf(raw)));
  return [...(Array.isArray(input) ? input : [{ role: 'user', content: input }]), ...run, ...nested];
}
