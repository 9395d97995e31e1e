// Which things are messages, and whose. To read another library or log, add it to a list here.
import { isRecord } from '../../text/json.ts';
import { type Fields, fieldsOf, itemsOf } from '../json.ts';
import { aiSdkSteps } from './ai-sdk-steps.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { geminiCli } from './gemini-cli.ts';
import { langChain, langGraph } from './langchain.ts';
import type { Library, Writer } from './log.ts';
import { isRpc } from './mcp.ts';
import { openAiAgents } from './openai-agents.ts';
import { pydanticAi } from './pydantic-ai.ts';

const LIBRARIES = [langChain, pydanticAi, openAiAgents, aiSdkSteps];
const WRITERS = [claudeCode, codex, geminiCli, langGraph];

const ITEM_TYPE =
  /^(reasoning|compaction|item_reference|additional_tools|tool_search_output|mcp_(list_tools|approval_\w+)|\w+_call(_output)?|\w*tool_(use|result))$/;
const MESSAGE_BODY = ['content', 'tool_calls', 'function_call', 'tool_call_id', 'parts'];
const ENVELOPE_KEYS = [
  'message',
  'payload',
  'item',
  'raw_item',
  'rawItem',
  'data',
  'body',
  'request',
  'response',
];

export function libraryOf(message: Fields): Library | undefined {
  return LIBRARIES.find(({ owns }) => owns(message));
}

export function writerOf(lines: unknown[]): Writer | undefined {
  return WRITERS.find(({ owns }) => lines.some((line) => isRecord(line) && owns(line)));
}

export function isMessage(entry: Fields): boolean {
  // A list of staff can have a `role` too.
  if (typeof entry.role === 'string' && MESSAGE_BODY.some((key) => key in entry)) return true;
  if (isRpc(entry) || (typeof entry.type === 'string' && ITEM_TYPE.test(entry.type))) return true;
  return 'text' in fieldsOf(itemsOf(entry.parts)[0]) || libraryOf(entry) !== undefined;
}

/** The messages that an entry stands for: itself, or what a log's envelope or an API's reply holds. */
export function messagesIn(entry: unknown): Fields[] {
  if (!isRecord(entry)) return [];
  const { request, response } = entry;
  // MCP's Inspector keeps each request beside its result, and drops the JSON-RPC ids.
  if (isRecord(request) && typeof request.method === 'string' && 'params' in request && !('id' in request)) {
    const reply = isRecord(response) ? [response.error ? response : { result: response }] : [];
    return [request, ...reply].map((message) => ({ jsonrpc: '2.0', id: '', ...message }));
  }
  if (entry.object === 'response') return itemsOf(entry.output).filter(isRecord);
  if (Array.isArray(entry.choices) && !entry.role) return messagesIn(entry.choices[0]);
  if (Array.isArray(entry.candidates)) return messagesIn(entry.candidates[0]);
  if (isMessage(entry)) return [entry];
  // Gemini's replies, and the events of Google's Agent Development Kit.
  if ('parts' in fieldsOf(entry.content)) return [fieldsOf(entry.content)];
  return ENVELOPE_KEYS.map((key) => entry[key])
    .filter(isRecord)
    .filter(isMessage);
}
