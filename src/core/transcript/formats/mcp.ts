// MCP's JSON-RPC messages, in the revisions of 2025 and 2026.
import { isRecord } from '../../text/json.ts';
import { append } from '../../text/lists.ts';
import { asText, canonical, type Fields, fieldsOf } from '../json.ts';
import { textOfToolResult } from './content.ts';
import { addCall, addResult, addUnknown, type Log } from './log.ts';
import { declareTools } from './tools.ts';

const HOUSEKEEPING =
  /^(initialize|ping|tools\/list|(server|notifications|resources|prompts|logging|completion|sampling|elicitation|roots|subscriptions|tasks)\/.+)$/;

/** A call may take several requests to get its answer. It goes by the id of the first. */
interface OpenCall {
  id: unknown;
  params: Fields;
}

interface Request {
  turn: number;
  call?: OpenCall;
}

export interface Session {
  /** Requests still waiting, by id. Client and server number theirs separately, so one id can be in both. */
  forCalls: Map<unknown, Request[]>;
  forOthers: Map<unknown, Request[]>;
  /** Calls for which the server wants more input, by tool and arguments. */
  paused: Map<string, OpenCall[]>;
  /** Calls that run as tasks, by the task's id. */
  tasks: Map<unknown, OpenCall>;
}

export function newSession(): Session {
  return { forCalls: new Map(), forOthers: new Map(), paused: new Map(), tasks: new Map() };
}

export function isRpc(entry: Fields): boolean {
  return (
    'jsonrpc' in entry ||
    entry.method === 'tools/call' ||
    ('id' in entry && 'content' in fieldsOf(entry.result))
  );
}

const askedFor = (params: Fields): string => canonical([params.name, params.arguments ?? {}]);

/** The call that a request begins or goes on with, if any. */
function callOf(log: Log, session: Session, { id, method }: Fields, params: Fields): OpenCall | undefined {
  if (method === 'tasks/result') return session.tasks.get(params.taskId);
  if (method !== 'tools/call') return undefined;
  const isResumed = 'inputResponses' in params || 'requestState' in params;
  const resumed = isResumed ? session.paused.get(askedFor(params))?.pop() : undefined;
  if (resumed) return resumed;
  const input = 'arguments' in params ? params.arguments : {};
  addCall(log, 'mcp', { id, tool: params.name, encoding: 'value', input, meta: params._meta });
  return { id, params };
}

function readRequest(log: Log, session: Session, message: Fields, method: string): void {
  const params = fieldsOf(message.params);
  const call = callOf(log, session, message, params);
  if (call) append(session.forCalls, message.id, { turn: log.turn, call });
  else if ('id' in message) append(session.forOthers, message.id, { turn: log.turn });
  if (method.startsWith('notifications/tasks')) readTaskState(log, session, params);
  if (method === 'initialize') log.connections += 1;
  if (method === 'notifications/tools/list_changed') log.tools.isWhole = false;
  if (method === 'notifications/cancelled')
    log.events.push({ type: 'cancel', id: params.requestId, reason: asText(params.reason) });
  if (!call && !HOUSEKEEPING.test(method)) addUnknown(log, message, method);
}

function takeRequest(session: Session, id: unknown, fitsCall: boolean | undefined): Request | undefined {
  const forCall = session.forCalls.get(id) ?? [];
  const forOther = session.forOthers.get(id) ?? [];
  const isCallNearer = (forCall.at(-1)?.turn ?? 0) > (forOther.at(-1)?.turn ?? 0);
  return (fitsCall ?? isCallNearer) ? (forCall.pop() ?? forOther.pop()) : (forOther.pop() ?? forCall.pop());
}

/** From 2026 a task's outcome comes with its state, in the answer to `tasks/get` or in a notification. */
function readTaskState(
  log: Log,
  session: Session,
  { taskId, status, statusMessage, result, error }: Fields,
): void {
  const call = session.tasks.get(taskId);
  if (!call || !(result || error || status === 'failed' || status === 'cancelled')) return;
  const ending = {
    message: statusMessage ?? `The task ${status === 'failed' ? 'failed' : 'was cancelled'}.`,
  };
  answer(log, session, call, result ? { result } : { error: error ?? ending });
}

function answer(log: Log, session: Session, { id, params }: OpenCall, { result, error }: Fields): void {
  // A task's result can be fetched again, and that is no second result.
  session.tasks.delete(params.taskId);
  const { code, message } = fieldsOf(error);
  const failure = message
    ? asText(message) + (code === undefined ? '' : ` (code ${asText(code)})`)
    : asText(error);
  const text = error ? failure : isRecord(result) ? textOfToolResult(result) : asText(result);
  addResult(log, 'mcp', { id, text, flagged: !!error || fieldsOf(result).isError === true });
}

function readResponse(log: Log, session: Session, message: Fields): void {
  const { error } = message;
  const result = fieldsOf(message.result);
  if (declareTools(log.tools, result.tools)) log.tools.isWhole = !result.nextCursor;
  const fitsCall = ('content' in result || 'structuredContent' in result) && !result.role && !result.action;
  const request = takeRequest(session, message.id, error ? undefined : fitsCall);
  const call = request?.call;
  const { taskId } = fieldsOf(result.task ?? result);
  if (request ? !call : !fitsCall && !error) {
    readTaskState(log, session, result);
    if (!request && !result.tools) addUnknown(log, null, 'response to an unseen request');
  } else if (call && result.resultType === 'input_required') {
    append(session.paused, askedFor(call.params), call);
  } else if (call && taskId !== undefined && !fitsCall) {
    session.tasks.set(taskId, call);
    call.params = { taskId };
    readTaskState(log, session, result);
  } else {
    answer(log, session, call ?? { id: message.id, params: {} }, message);
  }
}

export function readRpc(log: Log, session: Session, message: Fields): void {
  log.formats.add('mcp');
  log.turn += 1;
  if (typeof message.method === 'string') readRequest(log, session, message, message.method);
  else readResponse(log, session, message);
}
