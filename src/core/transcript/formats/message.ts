// A message with a `role`. The vendors agree on that much, and differ in the blocks inside.
import { isRecord } from '../../text/json.ts';
import { asText, type Fields, fieldsOf, itemsOf, parsedOrNot } from '../json.ts';
import { quote } from '../wording.ts';
import { readAiSdkPart, readInvocation } from './ai-sdk.ts';
import { readAnthropicBlock } from './anthropic.ts';
import { readBedrockBlock } from './bedrock.ts';
import { textOfBlock } from './content.ts';
import { callFieldOf, fieldsWithCalls, unreadCalls } from './foreign.ts';
import { readGeminiPart } from './gemini.ts';
import { addMessage, addReasoning, addUnknown, kindOf, type Log } from './log.ts';
import { readChatCalls, readChatResult } from './openai-chat.ts';

const BLOCK_READERS = [readAnthropicBlock, readAiSdkPart, readGeminiPart, readBedrockBlock];
const SPEAKER = /^(system|developer|user|assistant)$/;
const OTHER_NAMES = new Map([
  ['model', 'assistant'],
  ['ai', 'assistant'],
  ['human', 'user'],
]);
const READ_FIELDS = new Set(['tool_calls', 'function_call', 'toolInvocations']);
const OWN_FIELDS = /^(content|parts|tool_calls|tool_call_ids|function_call|toolInvocations)$/;

export function readContent(log: Log, role: string, content: unknown): void {
  for (const block of Array.isArray(content) ? content : [content ?? '']) {
    const { type, thought, thinking, text: words } = fieldsOf(block);
    if (type === 'thinking' || type === 'reasoning' || thought) addReasoning(log, thinking ?? words);
    if (isRecord(block) && BLOCK_READERS.some((read) => read(log, block))) continue;
    const text = isRecord(block) ? textOfBlock(block) : asText(block);
    if (text === undefined) addUnknown(log, block);
    else addMessage(log, role, text);
  }
}

/** A tool's message is one result, or a list of blocks that are results. */
function holdsResultBlocks({ parts, content }: Fields): boolean {
  const first = fieldsOf(itemsOf(content)[0]);
  return (
    Array.isArray(parts) ||
    /^tool.(result|error|approval-response)$/.test(kindOf(first)) ||
    'toolResult' in first
  );
}

const SAVED_CALL =
  /^\s*[[{][\s\S]*?['"](type['"]: ?['"]tool[_-](use|call|result)|tool_calls|function_?(Call|Response)|tool(Use|Result))['"]/;

/** A database may keep a message's blocks, or all of its fields, as JSON text in `content`. */
function revived(log: Log, message: Fields): Fields {
  const { content, role, tool_call_id: answers } = message;
  if (typeof content !== 'string' || answers || !SAVED_CALL.test(content)) return message;
  const saved = parsedOrNot(content);
  if (isRecord(saved) && (saved.role === role || Array.isArray(saved.content) || saved.tool_calls))
    return { ...message, content: null, ...saved };
  const blocks = [saved].flat();
  if (blocks.every((block) => isRecord(block) && !block.role)) return { ...message, content: blocks };
  if (role === 'assistant') log.unread.add('content');
  return message;
}

export function readMessage(log: Log, stored: Fields): void {
  const message = revived(log, stored);
  for (const field of fieldsWithCalls(message, (key) => OWN_FIELDS.test(key))) log.unread.add(field);
  const given = asText(message.role).trim().toLowerCase();
  // Gemini takes a message with no role to be the user's.
  const role = OTHER_NAMES.get(given) ?? (given || (message.parts ? 'user' : ''));
  const body = Array.isArray(message.parts) ? message.parts : message.content;
  if (role === 'tool' || role === 'function' || message.tool_call_id) {
    if (holdsResultBlocks(message)) readContent(log, role, body);
    else readChatResult(log, message);
    return;
  }
  log.turn += 1;
  addReasoning(log, message.reasoning_content ?? message.reasoning ?? message.thinking);
  if (SPEAKER.test(role)) {
    readContent(log, role, body);
  } else {
    // Whoever speaks, a call is still a call.
    addUnknown(log, { ...message, content: null, parts: null, tool_calls: null }, role || kindOf(message));
    readContent(log, role, itemsOf(body));
  }
  readChatCalls(log, message);
  if (!message.parts)
    for (const each of itemsOf(message.toolInvocations)) readInvocation(log, fieldsOf(each));
  const foreign = callFieldOf(message, READ_FIELDS);
  if (foreign) throw unreadCalls(`a message with a field called ${quote(foreign)}`);
  log.turn += 1;
}
