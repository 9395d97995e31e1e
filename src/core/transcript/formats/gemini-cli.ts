// Gemini CLI's saved chats: `ConversationRecord` in @google/gemini-cli-core, whole or a line at a time.
import { asText, type Fields, fieldsOf, itemsOf } from '../json.ts';
import type { Writer } from './log.ts';

const isHeader = (line: Fields): boolean => 'projectHash' in line && !('messages' in line);
const isBookkeeping = (line: Fields): boolean =>
  isHeader(line) || '$set' in line || '$rewindTo' in line || /^(info|error|warning)$/.test(asText(line.type));
const partsOf = (content: unknown): unknown[] => [content ?? []].flat();

/** A message is written again each time that it changes, so only its last version counts. */
function latestOf(lines: unknown[]): unknown[] {
  const latest = new Map<unknown, unknown>();
  for (const line of lines) {
    for (const each of [line, ...itemsOf(fieldsOf(fieldsOf(line).$set).messages)])
      latest.set(fieldsOf(each).id ?? Symbol(), each);
  }
  return [...latest.values()];
}

function responseTo({ id, name, status, result, resultDisplay }: Fields): Fields[] {
  if (!result && !/^(success|error|cancelled)$/.test(asText(status))) return [];
  // After a resume or a failed request, every call's `result` holds the responses of the whole turn.
  const responses = partsOf(result)
    .flatMap((each) => fieldsOf(each).functionResponse ?? [])
    .map(fieldsOf);
  const own =
    responses.find((each) => each.id === id) ??
    (responses.length === 1 && !responses[0]?.id
      ? responses[0]
      : responses.find((each) => !each.id && each.name === name));
  const response = responses.length > 0 ? (own?.response ?? resultDisplay) : (result ?? resultDisplay);
  if (responses.length > 0 && response === undefined) return [];
  return [{ functionResponse: { id, name, response }, status }];
}

export const geminiCli: Writer = {
  name: 'Gemini CLI',
  owns: (line) => line.type === 'gemini' || isHeader(line),
  unwrap(lines) {
    // A result is kept beside its call, and may come again in the next user message.
    const answered = new Set<unknown>();
    const isRepeat = (part: unknown): boolean =>
      answered.has(fieldsOf(fieldsOf(part).functionResponse).id ?? null);
    return latestOf(lines).flatMap((line) => {
      const record = fieldsOf(line);
      const parts = partsOf(record.content);
      if (record.type === 'user') return { role: 'user', parts: parts.filter((part) => !isRepeat(part)) };
      if (record.type !== 'gemini') return isBookkeeping(record) ? [] : [line];
      const calls = itemsOf(record.toolCalls).map(fieldsOf);
      for (const call of calls) if (responseTo(call).length > 0) answered.add(call.id);
      const said = calls.length > 0 ? parts.filter((part) => !fieldsOf(part).functionCall) : parts;
      return [
        { role: 'model', parts: [...said, ...calls.map((functionCall) => ({ functionCall }))] },
        { role: 'user', parts: calls.flatMap(responseTo) },
      ];
    });
  },
};
