// Writes one run in each of the four formats, without the help of src/core/wire, so that the two check each other.
import { checkTranscript } from '../../../src/core/transcript/index.ts';

export const call = (id, tool = 'lookup', input: unknown = { q: 1 }) => ({ id, tool, input });
export const result = (id, text = 'fine', error = false) => ({ id, text, error });

const isCalls = (turn) => 'tool' in turn[0];
const flagless = ({ text, error }) => (error ? `Error: ${text}` : text);

/** A run is a list of turns, and a turn is a list of calls or a list of results. */
export const writers = {
  'openai-chat': (turns) =>
    turns.flatMap((turn) =>
      isCalls(turn)
        ? {
            role: 'assistant',
            content: null,
            tool_calls: turn.map(({ id, tool, input }) => ({
              id,
              type: 'function',
              function: { name: tool, arguments: JSON.stringify(input) },
            })),
          }
        : turn.map((each) => ({ role: 'tool', tool_call_id: each.id, content: flagless(each) })),
    ),
  'openai-responses': (turns) =>
    turns.flat().map((each) =>
      'tool' in each
        ? {
            type: 'function_call',
            call_id: each.id,
            name: each.tool,
            arguments: JSON.stringify(each.input),
          }
        : { type: 'function_call_output', call_id: each.id, output: flagless(each) },
    ),
  anthropic: (turns) =>
    turns.map((turn) =>
      isCalls(turn)
        ? {
            role: 'assistant',
            content: turn.map(({ id, tool, input }) => ({ type: 'tool_use', id, name: tool, input })),
          }
        : {
            role: 'user',
            content: turn.map(({ id, text, error }) => ({
              type: 'tool_result',
              tool_use_id: id,
              content: text,
              is_error: error,
            })),
          },
    ),
  mcp: (turns) =>
    turns
      .flat()
      .map(({ id, tool, input, text, error }) =>
        tool === undefined
          ? { jsonrpc: '2.0', id, result: { content: [{ type: 'text', text }], isError: error } }
          : { jsonrpc: '2.0', id, method: 'tools/call', params: { name: tool, arguments: input } },
      ),
};

export const formats = Object.keys(writers);

export function read(input) {
  const report = checkTranscript(
    typeof input === 'string' || input instanceof Uint8Array ? input : JSON.stringify(input),
  );
  if (!report.ok) throw new Error(report.message);
  return report;
}

export function refusal(input) {
  const report = checkTranscript(input);
  if (report.ok) throw new Error(`Expected a refusal, and got: ${report.summary}`);
  return report.message;
}

/** Findings as "kind@call". */
export const found = (report) =>
  report.findings.map(({ kind, call }) => (call ? `${kind}@${call.number}` : kind));
export const answers = (report) => report.calls.map(({ observation }) => observation?.text);
export const jsonLines = (messages) => messages.map((message) => JSON.stringify(message)).join('\n');

/** A long run in which every tenth call times out and is sent again, and ids are reused. */
export function longRun(calls) {
  const turns = Array.from({ length: calls }, (_, index) => {
    const id = `call_${index % 97}`;
    const order = `A-${index % 10 === 1 ? index - 1 : index}`;
    const reply = JSON.stringify({ order, status: 'shipped', items: [{ sku: 'K-7', quantity: 2 }] });
    return [
      [call(id, 'ship_order', { order, fields: ['status', 'items'] })],
      [index % 10 === 0 ? result(id, 'timed out', true) : result(id, reply)],
    ];
  });
  const properties = {
    order: { type: 'string' },
    fields: { type: 'array', items: { enum: ['status', 'items'] } },
  };
  const parameters = { type: 'object', properties, required: ['order'], additionalProperties: false };
  return JSON.stringify({
    tools: [{ type: 'function', function: { name: 'ship_order', parameters } }],
    messages: writers['openai-chat'](turns.flat()),
  });
}
