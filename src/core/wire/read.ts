// A pasted call in any wire format, rewritten as the runtime's own. Nothing is mended on the way.
import { isRecord, pretty } from '../text/json.ts';
import { readJson } from '../text/read-json.ts';
import { formatNames, type WireFormat } from './formats.ts';
import { mightBeWireCall } from './might-be.ts';

export type WireReading =
  | { readonly ok: true; readonly format: WireFormat; readonly text: string; readonly message: string }
  | { readonly ok: false; readonly message: string };

interface Found {
  readonly format: WireFormat;
  readonly tool: unknown;
  readonly input: unknown;
}

function callOf(value: Record<string, unknown>): Found | undefined {
  const { type, name, params, function: chat } = value;
  if (value.method === 'tools/call' && isRecord(params)) {
    return { format: 'mcp', tool: params.name, input: 'arguments' in params ? params.arguments : {} };
  }
  if (type === 'tool_use') return { format: 'anthropic', tool: name, input: value.input };
  if (type === 'function_call') return { format: 'openai-responses', tool: name, input: value.arguments };
  if (isRecord(chat))
    return 'arguments' in chat
      ? { format: 'openai-chat', tool: chat.name, input: chat.arguments }
      : undefined;
  // The inner part of a call, copied without its envelope.
  if (typeof name !== 'string' || !('arguments' in value)) return undefined;
  return {
    format: typeof value.arguments === 'string' ? 'openai-chat' : 'mcp',
    tool: name,
    input: value.arguments,
  };
}

/** The calls in a block, a message, a list of messages, or a request or response body. */
function callsIn(value: unknown): Found[] {
  if (Array.isArray(value)) return value.flatMap(callsIn);
  if (!isRecord(value)) return [];
  const call = callOf(value);
  if (call) return [call];
  return [
    'messages',
    'input',
    'output',
    'choices',
    'message',
    'content',
    'tool_calls',
    'function_call',
  ].flatMap((key) => callsIn(value[key]));
}

function nativeText({ format, tool, input }: Found): string {
  if (typeof input !== 'string' || !format.startsWith('openai')) return pretty({ tool, arguments: input });
  // Set in as it is: parsing it here would round a long number or drop a repeated key before the gate saw it.
  return `{\n  "tool": ${JSON.stringify(tool ?? null)},\n  "arguments": ${input}\n}`;
}

/** Undefined for text that holds no call in a wire format: the runtime can speak for that itself. */
export function readWireCall(text: string): WireReading | undefined {
  const reading = readJson(text);
  if (!reading.ok || !mightBeWireCall(text)) return undefined;
  const calls = callsIn(reading.value);
  const [call] = calls;
  if (!call) return undefined;
  if (calls.length === 1)
    return {
      ok: true,
      format: call.format,
      text: nativeText(call),
      message: `Read as an ${formatNames[call.format]} call. The runtime gets this:`,
    };
  return {
    ok: false,
    message: `This holds ${calls.length} ${formatNames[call.format]} calls, so nothing ran. Paste one at a time.`,
  };
}
