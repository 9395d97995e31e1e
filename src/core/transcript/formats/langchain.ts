// LangChain's messages (@langchain/core, langchain_core), and the updates that a LangGraph streams.
import { isRecord } from '../../text/json.ts';
import { asText, type Fields, fieldsOf, itemsOf } from '../json.ts';
import { textOfContent } from './content.ts';
import { addCall, addReasoning, addResult, type Library, textOrValue, type Writer } from './log.ts';
import { readContent } from './message.ts';
import { readChatCalls } from './openai-chat.ts';

const KIND = /^(human|ai|system|tool)(message(chunk)?)?$/i;
/** The model's own blocks for the calls, which `tool_calls` repeats in LangChain's terms. */
const CALL_BLOCK = /^(tool_use|(invalid_)?tool_call|function_?call)$/i;

/** A message is saved bare, by `messages_to_dict` under `data`, or by `dumpd` as its class and `kwargs`. */
function open(message: Fields): { kind: string; fields: Fields } | undefined {
  const isDumped = message.type === 'constructor';
  const name = isDumped ? itemsOf(message.id).at(-1) : message.type;
  const kind = typeof name === 'string' && KIND.exec(name)?.[1]?.toLowerCase();
  if (!kind) return undefined;
  const fields = fieldsOf(isDumped ? message.kwargs : (message.data ?? message));
  return (kind === 'tool' ? 'tool_call_id' : 'content') in fields ? { kind, fields } : undefined;
}

export const langChain: Library = {
  owns: (message) => open(message) !== undefined,
  read(log, message) {
    const { kind = '', fields = {} } = open(message) ?? {};
    const { content, tool_call_id: id, name, status } = fields;
    if (kind === 'tool') {
      addResult(log, 'langchain', {
        id,
        tool: name,
        text: textOfContent(content),
        flagged: status === 'error',
      });
      return;
    }
    log.turn += 1;
    addReasoning(log, fieldsOf(fields.additional_kwargs).reasoning_content);
    const blocks: unknown[] = [content ?? []].flat();
    const isCall = (block: unknown): boolean => CALL_BLOCK.test(asText(fieldsOf(block).type));
    const listed = [...itemsOf(fields.tool_calls), ...itemsOf(fields.invalid_tool_calls)];
    const role = kind === 'human' ? 'user' : kind === 'ai' ? 'assistant' : kind;
    readContent(
      log,
      role,
      blocks.filter((block) => !isCall(block)),
    );
    const calls = (listed.length > 0 ? listed : blocks.filter(isCall)).map(fieldsOf);
    for (const call of calls) {
      const inner = fieldsOf(call.function ?? call);
      const input = textOrValue(inner.args ?? inner.input ?? inner.arguments);
      addCall(log, 'langchain', { id: call.call_id ?? call.id, tool: inner.name, ...input });
    }
    // Early versions kept only the vendor's form of a call.
    if (calls.length === 0) readChatCalls(log, fieldsOf(fields.additional_kwargs));
  },
};

/** What one node of a graph added: `{ "tools": { "messages": […] } }`. */
function updateIn(line: unknown): unknown[] {
  const [update, another] = Object.values(fieldsOf(line));
  return another === undefined ? [fieldsOf(update).messages ?? []].flat() : [];
}

export const langGraph: Writer = {
  name: 'LangGraph',
  // A list that starts with the user's words is a whole run, and several of those are several runs.
  owns: (line) => /^(ai|tool)$/.test(open(fieldsOf(updateIn(line)[0]))?.kind ?? ''),
  unwrap: (lines) =>
    lines.flatMap((line) => {
      const messages = updateIn(line);
      const isSilentNode = isRecord(line) && Object.values(line).every((update) => update === null);
      return messages.length > 0 || isSilentNode ? messages : [line];
    }),
};
