// Pydantic AI: `ModelMessage` in pydantic_ai/messages.py, as `all_messages_json()` writes it.
import { asText, type Fields, fieldsOf, itemsOf } from '../json.ts';
import {
  addCall,
  addMessage,
  addReasoning,
  addResult,
  addUnknown,
  type Library,
  type Log,
  textOrValue,
} from './log.ts';

const SPEAKERS = new Map([
  ['system-prompt', 'system'],
  ['user-prompt', 'user'],
  ['text', 'assistant'],
  // With no tool named, it is the library that asks for another answer.
  ['retry-prompt', 'system'],
]);

function readPart(log: Log, part: Fields): void {
  const { tool_call_id: id, tool_name: tool, content, outcome } = part;
  const kind = asText(part.part_kind);
  const speaker = SPEAKERS.get(kind);
  if (/^(builtin-)?tool-call$/.test(kind)) {
    addCall(log, 'pydantic-ai', {
      id,
      tool,
      ...textOrValue(part.args || {}),
      isBuiltIn: kind !== 'tool-call',
    });
  } else if (/^((builtin-)?tool-return|retry-prompt)$/.test(kind) && tool) {
    const flagged = kind === 'retry-prompt' || (outcome ?? 'success') !== 'success';
    addResult(log, 'pydantic-ai', { id, tool, text: asText(content), flagged });
  } else if (speaker) {
    addMessage(log, speaker, asText(content));
  } else if (kind === 'thinking') {
    addReasoning(log, content);
  } else if (!/^(file|compaction|tool-availability-delta)$/.test(kind)) {
    addUnknown(log, part);
  }
}

export const pydanticAi: Library = {
  owns: ({ kind, parts }) =>
    Array.isArray(parts) && (kind === 'request' || kind === 'response' || 'part_kind' in fieldsOf(parts[0])),
  read(log, message) {
    log.turn += 1;
    for (const part of itemsOf(message.parts)) readPart(log, fieldsOf(part));
  },
};
