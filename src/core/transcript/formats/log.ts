import { isRecord } from '../../text/json.ts';
import { asText, type Fields } from '../json.ts';
import type { TranscriptFormat } from '../report.ts';
import { refuseIfCall, unreadCalls } from './foreign.ts';
import { callIn } from './in-text.ts';
import { type Declarations, declarationOf, noDeclarations } from './tools.ts';

export interface CallEvent {
  type: 'call';
  id: unknown;
  tool: string;
  /** Tools in different namespaces may share a name. */
  namespace?: unknown;
  /** JSON text in OpenAI's formats, a value in the others, and any text at all for a custom tool. */
  encoding: 'json-text' | 'value' | 'free-text';
  input: unknown;
  /** Calls that share a turn were sent together. */
  turn: number;
  /** The tool's schema as it was declared when the call was sent. */
  schema?: unknown;
  meta?: unknown;
  /** The vendor's own tools are not declared by name. */
  isBuiltIn?: boolean;
}

export interface ResultEvent {
  type: 'result';
  id: unknown;
  tool?: unknown;
  text: string;
  flagged: boolean;
  /** Filled in by pairing. */
  call?: CallEvent | undefined;
}

export type Event =
  | CallEvent
  | ResultEvent
  | { type: 'cancel'; id: unknown; reason: string; call?: CallEvent | undefined }
  | { type: 'message'; role: string; text: string };

/** What the readers of all the formats write down, in terms common to them. */
export interface Log {
  events: Event[];
  turn: number;
  /** Formats in which a call or a result was seen. */
  formats: Set<TranscriptFormat>;
  /** The program that kept the log, where its lines give that away. */
  writer?: string;
  tools: Declarations;
  unknown: Map<string, number>;
  /** Sentences on what was recognised and deliberately not read. */
  leftOut: Set<string>;
  /** Fields that were not read, and seem to hold calls. */
  unread: Set<string>;
  connections: number;
  /** Whether the run goes on from a request that is not here, so that a result may answer a call of that one. */
  isContinued: boolean;
}

export const SUBAGENT = 'A subagent’s own calls. Check its log by itself.';

export function emptyLog(): Log {
  return {
    events: [],
    turn: 0,
    formats: new Set(),
    tools: noDeclarations(),
    unknown: new Map(),
    leftOut: new Set(),
    unread: new Set(),
    connections: 0,
    isContinued: false,
  };
}

export type Sending = Omit<CallEvent, 'type' | 'tool' | 'turn' | 'schema'> & { tool: unknown };

export function addCall(log: Log, format: TranscriptFormat, call: Sending): void {
  // MCP's method says beyond doubt what this is. Elsewhere, the name is in a field that we do not know.
  if (call.tool === undefined && format !== 'mcp')
    throw unreadCalls('a call whose tool is named in an unknown way');
  const tool = asText(call.tool);
  const schema = declarationOf(log.tools, tool, call.namespace)?.schema;
  log.formats.add(format);
  log.events.push({ type: 'call', ...call, tool, turn: log.turn, schema });
}

/** Arguments that one version of a library keeps as JSON text, and another already parsed. */
export function textOrValue(input: unknown): Pick<CallEvent, 'encoding' | 'input'> {
  return { encoding: typeof input === 'string' ? 'json-text' : 'value', input };
}

export function addResult(log: Log, format: TranscriptFormat, result: Omit<ResultEvent, 'type'>): void {
  log.formats.add(format);
  log.events.push({ type: 'result', call: undefined, ...result });
}

export function addMessage(log: Log, role: string, text: string): void {
  if (text.trim()) log.events.push({ type: 'message', role, text });
}

/** Reasoning is no part of the run, unless a call was left inside it. */
export function addReasoning(log: Log, text: unknown): void {
  if (typeof text === 'string' && callIn(text, () => false)) addMessage(log, 'reasoning', text);
}

export function kindOf(entry: unknown): string {
  if (!isRecord(entry)) return 'not an object';
  return asText(entry.part_kind ?? entry.type ?? entry.role) || (Object.keys(entry)[0] ?? 'empty object');
}

/** Counts something that was not understood. If it may be a call or a result, no honest report can be made. */
export function addUnknown(log: Log, item: unknown, kind = kindOf(item)): void {
  refuseIfCall(item, kind);
  log.unknown.set(kind, (log.unknown.get(kind) ?? 0) + 1);
}

/** A library whose messages have no `role`, or keep their calls in a way of their own. */
export interface Library {
  owns(message: Fields): boolean;
  read(log: Log, message: Fields): void;
}

/** A program that keeps a log, in which some vendor's messages lie among its own bookkeeping. */
export interface Writer {
  name: string;
  /** Whether this line could only be from its log. */
  owns(line: Fields): boolean;
  /** The messages in the lines. A line that it does not know is passed on as it is. */
  unwrap(lines: unknown[], log: Log): unknown[];
}
