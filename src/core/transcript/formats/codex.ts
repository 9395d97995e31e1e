// Codex CLI's session logs (`RolloutItem` in codex-rs), and what `codex exec --json` prints (`ThreadEvent` in
// @openai/codex-sdk). Both become items of OpenAI's Responses API.
import { asText, type Fields, fieldsOf } from '../json.ts';
import { severalRuns } from '../refusal.ts';
import { textOfContent, textOfToolResult } from './content.ts';
import { refuseIfCall } from './foreign.ts';
import { SUBAGENT, type Writer } from './log.ts';

const LOG_LINE =
  /^(response_item|session_meta|event_msg|turn_context|compacted|world_state|token_usage_record|retained_context|security_risk_score|realtime_item|inter_agent_communication(_metadata)?)$/;
const EXEC_LINE =
  /^(thread\.started|turn\.(started|completed|failed)|item\.(started|updated|completed|plan\.delta))$/;
const ASIDE = /^(ghost_snapshot|reasoning|todo_list|plan|error)$/;

/** The earliest logs have bare items, among lines like these. */
const isEarlyBookkeeping = (line: Fields): boolean =>
  line.record_type === 'state' ||
  (!line.type && 'instructions' in line && 'timestamp' in line && !line.parts);

function exchangeOf(item: Fields): { name: unknown; input: unknown; output: string } | undefined {
  switch (item.type) {
    case 'command_execution': {
      const output = `Exit code: ${asText(item.exit_code)}\nOutput:\n${asText(item.aggregated_output)}`;
      const input = { command: item.command };
      return {
        name: 'shell',
        input,
        output: item.status === 'declined' ? 'The command was declined.' : output,
      };
    }
    case 'file_change': {
      // Only the paths are logged. Without the id, two different edits of one file would look like one call.
      const input = { changes: item.changes, diff: `(not in the log: ${asText(item.id)})` };
      return { name: 'apply_patch', input, output: asText(item.status) };
    }
    case 'mcp_tool_call': {
      const output = asText(fieldsOf(item.error).message) || textOfToolResult(fieldsOf(item.result));
      return { name: item.tool, input: item.arguments ?? {}, output };
    }
    case 'collab_tool_call': {
      const input = {
        prompt: item.prompt ?? null,
        ...(item.tool !== 'spawn_agent' && { agents: item.receiver_thread_ids ?? [] }),
      };
      return { name: item.tool, input, output: asText(item.agents_states ?? item.status) };
    }
    case 'web_search':
      return { name: 'web_search', input: { query: item.query }, output: '(completed)' };
    default:
      return undefined;
  }
}

function itemsOfEvent({ type, item: given }: Fields, started: Set<unknown>): unknown[] {
  const item = fieldsOf(given);
  const isDone = type === 'item.completed';
  if (!given || ASIDE.test(asText(item.type))) return [];
  if (item.type === 'agent_message') return isDone ? [{ role: 'assistant', content: item.text }] : [];
  const exchange = exchangeOf(item);
  if (!exchange) return [item];
  const { name, input, output } = exchange;
  const call = started.has(item.id)
    ? []
    : [{ type: 'function_call', call_id: item.id, name, arguments: input }];
  if (isDone) started.delete(item.id);
  else started.add(item.id);
  const states = Object.values(fieldsOf(item.agents_states)).map((state) => fieldsOf(state).status);
  const hasFailed = [item.status, ...states].some((each) =>
    /^(failed|declined|errored|not_found)$/.test(asText(each)),
  );
  return isDone
    ? [
        ...call,
        {
          type: 'function_call_output',
          call_id: item.id,
          output,
          status: hasFailed ? 'failed' : 'completed',
        },
      ]
    : call;
}

/** A script may run several commands and print none of their exit codes. Only the events between its items have them. */
function failedScripts(records: Fields[]): Set<unknown> {
  const failed = new Set<unknown>();
  let script: unknown;
  for (const payload of records.map((line) => fieldsOf(line.payload))) {
    if (payload.type === 'custom_tool_call' && payload.name === 'exec') script = payload.call_id;
    if (payload.type === 'custom_tool_call_output') script = undefined;
    const { type, exit_code: code, aggregated_output: output } = fieldsOf(payload.item);
    // Exit code 1 with no output is how a search says that it found nothing.
    if (script && type === 'CommandExecution' && code && (code !== 1 || output)) failed.add(script);
  }
  return failed;
}

function itemsOfPayload(payload: Fields, failed: Set<unknown>): unknown[] {
  if (ASIDE.test(asText(payload.type))) return [];
  // Another agent's words may ask for anything, as the user's may.
  if (payload.type === 'agent_message') return [{ role: 'user', content: textOfContent(payload.content) }];
  return [failed.has(payload.call_id) ? { ...payload, status: 'failed' } : payload];
}

export const codex: Writer = {
  name: 'Codex CLI',
  owns: (line) =>
    (LOG_LINE.test(asText(line.type)) && 'payload' in line) ||
    EXEC_LINE.test(asText(line.type)) ||
    line.record_type === 'state',
  unwrap(lines, log) {
    const records = lines.map(fieldsOf);
    const threads = new Set(
      records.filter(({ type }) => type === 'thread.started').map((line) => line.thread_id),
    );
    if (threads.size > 1) throw severalRuns(threads.size, 'each with a thread_id of its own');
    // Events repeat the items. A log with only the events has calls that would go unread.
    if (!records.some(({ type }) => type === 'response_item'))
      refuseIfCall(records.filter(({ type }) => type === 'event_msg'));
    const failed = failedScripts(records);
    const started = new Set<unknown>();
    return lines.flatMap((entry) => {
      const line = fieldsOf(entry);
      const type = asText(line.type);
      if (fieldsOf(line.item).type === 'collab_tool_call' || fieldsOf(line.payload).name === 'spawn_agent')
        log.leftOut.add(SUBAGENT);
      if (EXEC_LINE.test(type)) return itemsOfEvent(line, started);
      if (type === 'response_item') return itemsOfPayload(fieldsOf(line.payload), failed);
      return LOG_LINE.test(type) || type === 'error' || isEarlyBookkeeping(line) ? [] : [entry];
    });
  },
};
