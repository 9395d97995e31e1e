// The Gemini API: `Part` in @google/genai. Python's SDK writes the same names in snake case, with nulls.
import { isRecord } from '../../text/json.ts';
import { asText, type Fields, fieldsOf } from '../json.ts';
import { addCall, addResult, type Log } from './log.ts';

const CODE_TOOL = 'code_execution';

/** By convention a response holds its value under `output` or `result`, and a failure under `error`. */
function readResponse(log: Log, { id, name, response }: Fields, hasFailed: boolean): void {
  const fields = fieldsOf(response);
  const [key = '', another] = Object.keys(fields);
  const isWrapped = !another && /^(output|result|content|error)$/.test(key);
  const isError =
    key === 'error' && isWrapped && Boolean(fields.error) && !/^none$/i.test(asText(fields.error));
  addResult(log, 'gemini', {
    id: id ?? undefined,
    tool: name,
    text: asText(isWrapped && (key !== 'error' || isError) ? fields[key] : response),
    flagged: hasFailed || isError,
  });
}

export function readGeminiPart(log: Log, part: Fields): boolean {
  const call = part.functionCall ?? part.function_call;
  const response = part.functionResponse ?? part.function_response;
  const code = part.executableCode ?? part.executable_code;
  const outcome = part.codeExecutionResult ?? part.code_execution_result;
  if (isRecord(call)) {
    addCall(log, 'gemini', {
      id: call.id ?? undefined,
      tool: call.name,
      encoding: 'value',
      input: call.args ?? {},
    });
  } else if (isRecord(response)) {
    // `status` is Gemini CLI's own verdict on the call.
    readResponse(log, response, part.status === 'error' || part.status === 'cancelled');
  } else if (isRecord(code)) {
    addCall(log, 'gemini', {
      id: undefined,
      tool: CODE_TOOL,
      encoding: 'free-text',
      input: code.code,
      isBuiltIn: true,
    });
  } else if (isRecord(outcome)) {
    const flagged = /FAILED|DEADLINE/.test(asText(outcome.outcome));
    addResult(log, 'gemini', { id: undefined, tool: CODE_TOOL, text: asText(outcome.output), flagged });
  } else {
    const isBlank = Object.entries(part).every(
      ([key, value]) => value === null || /^thought_?signature$/i.test(key),
    );
    return part.thought === true || isBlank;
  }
  return true;
}
