// OpenAI's Chat Completions, and the many servers and programs that imitate it.
import { isRecord } from '../../text/json.ts';
import { type Fields, fieldsOf, itemsOf } from '../json.ts';
import { textOfContent } from './content.ts';
import { unreadCalls } from './foreign.ts';
import { addCall, addResult, type Log, textOrValue } from './log.ts';

function addFunctionCall(log: Log, id: unknown, call: Fields): void {
  const input = call.arguments ?? call.args ?? call.parameters ?? call.input;
  addCall(log, 'openai-chat', { id, tool: call.name, ...textOrValue(input) });
}

export function readChatCalls(log: Log, { tool_calls: calls, function_call: onlyCall }: Fields): void {
  if (typeof calls === 'string' && /[{(]/.test(calls)) throw unreadCalls('“tool_calls” held as text');
  for (const entry of (isRecord(calls) ? [calls] : itemsOf(calls)).map(fieldsOf)) {
    const { id, custom, function: call = entry } = entry;
    if (entry.result ?? entry.output) throw unreadCalls('a result inside “tool_calls”');
    if (isRecord(custom))
      addCall(log, 'openai-chat', { id, tool: custom.name, encoding: 'free-text', input: custom.input });
    else addFunctionCall(log, id, fieldsOf(call));
  }
  // Before `tool_calls` there was one `function_call`, paired with its result by name.
  if (isRecord(onlyCall)) addFunctionCall(log, '', onlyCall);
}

export function readChatResult(log: Log, message: Fields): void {
  const { tool_call_id, toolCallId, call_id, tool_use_id, content, error } = message;
  // SWE-agent answers all the calls of a turn in one message.
  const ids = itemsOf(message.tool_call_ids);
  for (const id of ids.length > 0 ? ids : [tool_call_id ?? toolCallId ?? call_id ?? tool_use_id]) {
    addResult(log, 'openai-chat', {
      id,
      tool: message.name ?? message.tool_name,
      text: textOfContent(content || error || content),
      flagged: Boolean(error) || message.is_error === true || message.status === 'error',
    });
  }
}
