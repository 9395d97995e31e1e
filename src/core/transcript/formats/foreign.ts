// Calls in shapes that no reader knows. Passing over one would make "not read" look like "nothing there".
import { isRecord } from '../../text/json.ts';
import type { Fields } from '../json.ts';
import { Refusal } from '../refusal.ts';
import { quote } from '../wording.ts';

export const WHAT_CAN_BE_READ =
  'The check reads MCP, OpenAI Chat and Responses, Anthropic, Gemini, Bedrock Converse, LangChain and LangGraph, the Vercel AI SDK, Pydantic AI, the OpenAI Agents SDK, and the logs of Claude Code, Codex CLI and Gemini CLI.';

const CALL_FIELD =
  /^((tool|function)s?[_.]?(call|use|result|response|invocation|request|output|execution)s?(_?ids?|_json)?|tool_?(name|input|args|id)|call_?id|intermediate_?steps|observations?|executable_?code)$/i;
const CALL_KIND =
  /^(tool|function|action|observation|ipython|environment)$|tool.?(call|use|res|invo|req|out|exec|start|end)|^tool[-.]|function.?(call|res)|.[_-]call(_output|_result)?$|(action|observation).?event/i;
const KIND_FIELDS = ['type', 'kind', 'role', 'event', 'from', 'part_kind'];
const DECLARATIONS = /^(tools|functions|tool_?(config|choice|definitions)|dynamic_tools|usage|stats)$/i;

function isFilled(value: unknown): boolean {
  if (typeof value === 'string') return !/^(|auto|none|\[\])$/.test(value);
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0;
}

/** The field of this very object that gives it away as a call or a result. */
export function callFieldOf(fields: Fields, known?: ReadonlySet<string>): string | undefined {
  return Object.keys(fields).find((key) => !known?.has(key) && CALL_FIELD.test(key) && isFilled(fields[key]));
}

function signOnSurface(fields: Fields): string | undefined {
  const field = callFieldOf(fields);
  if (field) return `a field called ${quote(field)}`;
  const kind = KIND_FIELDS.map((key) => fields[key]).find(
    (value) => typeof value === 'string' && value.length < 80 && CALL_KIND.test(value),
  );
  if (typeof kind === 'string') return `an item of the kind ${quote(kind)}`;
  const name = ['tool', 'name', 'action', 'command'].find((key) => typeof fields[key] === 'string');
  const part = ['arguments', 'args', 'kwargs', 'params', 'input', 'output', 'result'].find(
    (key) => key in fields,
  );
  return name && part && `an item with the fields ${quote(name)} and ${quote(part)}`;
}

/** The first sign, at any depth, that `value` holds a call or a result. */
export function signOfCalls(value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  let sign = isRecord(value) ? signOnSurface(value) : undefined;
  for (const [key, item] of Object.entries(value)) if (!DECLARATIONS.test(key)) sign ??= signOfCalls(item);
  return sign;
}

/** Those of an object's lists and objects that no reader looks into, and that seem to hold a call. */
export function fieldsWithCalls(fields: Fields, isRead: (key: string) => boolean): string[] {
  return Object.keys(fields).filter(
    (key) => typeof fields[key] === 'object' && !isRead(key) && signOfCalls({ [key]: fields[key] }),
  );
}

export function unreadCalls(sign: string): Refusal {
  return new Refusal(
    `This seems to hold tool calls or results in a form that the check cannot read: it has ${sign}. A report without them would mislead. ${WHAT_CAN_BE_READ}`,
  );
}

export function refuseIfCall(value: unknown, kind?: string): void {
  const sign = signOfCalls(value);
  if (sign) throw unreadCalls(kind && !sign.includes(quote(kind)) ? `${sign}, in ${quote(kind)}` : sign);
}
