// OpenAI's Responses API: `ResponseInputItem` in the package openai.
import { asText, type Fields, fieldsOf, itemsOf } from '../json.ts';
import type { TranscriptFormat } from '../report.ts';
import { textOfContent } from './content.ts';
import { addCall, addReasoning, addResult, type Log, textOrValue } from './log.ts';
import { declareTools } from './tools.ts';

/** Built-in tools that the caller runs, and answers in a later item. */
const ANSWERED = /^(computer|local_shell|shell|apply_patch|tool_search)_call$/;
const ANSWER = /^(function|custom_tool|computer|local_shell|shell|apply_patch)_call_output$/;
/** Built-in tools that OpenAI runs. One item is both the call and its result. */
const HOSTED = /^(web_search|file_search|code_interpreter|image_generation)_call$/;
const ASIDE = /^(reasoning|compaction(_summary)?|item_reference|mcp_approval_(request|response))$/;

function textOfOutput({ type, output }: Fields): string {
  if (type === 'computer_call_output') return '(screenshot)';
  if (type !== 'shell_call_output') return textOfContent(output);
  const runs = itemsOf(output).map(fieldsOf);
  const outcomes = runs.map(({ outcome }) => fieldsOf(outcome));
  const code = outcomes.map((outcome) => outcome.exit_code ?? outcome.exitCode).find(Boolean) ?? 0;
  const verdict = outcomes.some(({ type }) => type === 'timeout')
    ? 'Command timed out'
    : `Exit code: ${asText(code)}`;
  return `${verdict}\nOutput:\n${runs.map(({ stdout, stderr }) => asText(stdout) + asText(stderr)).join('\n')}`;
}

/** Reads one item of the Responses API. False for a kind of item that it does not know. */
export function readResponsesItem(
  log: Log,
  item: Fields,
  format: TranscriptFormat = 'openai-responses',
): boolean {
  const { name: tool, namespace, status } = item;
  const type = asText(item.type);
  // A search for tools that OpenAI ran has a null `call_id`, and so has its output.
  const id = type === 'tool_search_call' ? item.call_id : (item.call_id ?? item.id);
  const flagged = status === 'failed';
  if (type === 'function_call') {
    addCall(log, format, { id, tool, namespace, ...textOrValue(item.arguments ?? item.args) });
  } else if (type === 'custom_tool_call') {
    addCall(log, format, { id, tool, namespace, encoding: 'free-text', input: item.input });
  } else if (ANSWER.test(type)) {
    const answered = type === 'local_shell_call_output' ? id : item.call_id;
    addResult(log, format, { id: answered, text: textOfOutput(item), flagged });
  } else if (ANSWERED.test(type) || HOSTED.test(type)) {
    const { action, actions, operation, queries, code } = item;
    const input = action ?? operation ?? item.arguments ?? actions ?? queries ?? code;
    addCall(log, format, {
      id,
      tool: type.slice(0, -'_call'.length),
      encoding: 'free-text',
      input,
      isBuiltIn: true,
    });
    if (HOSTED.test(type) && (status === 'completed' || flagged || !status))
      addResult(log, format, {
        id,
        text: asText(item.results ?? item.outputs ?? `(${status ?? 'completed'})`),
        flagged,
      });
  } else if (type === 'mcp_call') {
    addCall(log, format, { id, tool, ...textOrValue(item.arguments), isBuiltIn: true });
    const answer = item.error ?? item.output ?? null;
    if (answer !== null) addResult(log, format, { id, text: asText(answer), flagged: Boolean(item.error) });
  } else if (/^(mcp_list_tools|additional_tools|tool_search_output)$/.test(type)) {
    declareTools(log.tools, item.tools);
    if (type === 'tool_search_output')
      addResult(log, format, { id: item.call_id, text: asText(item.tools), flagged });
  } else {
    if (type === 'reasoning')
      for (const part of itemsOf(item.content)) addReasoning(log, fieldsOf(part).text);
    return ASIDE.test(type);
  }
  return true;
}
