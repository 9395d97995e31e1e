import { isRecord } from '../text/json.ts';
import { placeAt } from '../text/syntax.ts';
import { countOf } from '../text/words.ts';
import { fieldsWithCalls, refuseIfCall, WHAT_CAN_BE_READ } from './formats/foreign.ts';
import type { Writer } from './formats/log.ts';
import { isRpc } from './formats/mcp.ts';
import { runInState } from './formats/openai-agents.ts';
import { isMessage, messagesIn, writerOf } from './formats/recognise.ts';
import { asText, type Fields, fieldsOf, itemsOf } from './json.ts';
import { Refusal, severalRuns } from './refusal.ts';
import type { Value } from './text/values.ts';
import { list, quote } from './wording.ts';

/** A list of messages, and the objects that wrap it, which may declare the tools. */
export interface Run {
  entries: unknown[];
  wrappers: Fields[];
  path: string[];
  /** A message in a field of its own, such as a record's final answer, is no rival to a list. */
  isLone?: boolean;
  writer?: Writer;
  /** The entries with no messages, in the list where this run was found inside another entry. */
  beside?: unknown[];
  /** The fields of its wrappers that are not part of it, and seem to hold calls. */
  unread?: string[];
}

const REPLY_KEYS = ['output', 'response', 'choices', 'candidates'];
/** SWE-agent's `trajectory` is its `history` again, and a benchmark's record lists the calls that it expected. */
const NOT_THE_RUN = /^(trajectory|info|expected\w*)$/;
const RUN_KEYS = ['session_id', 'sessionId', 'conversation_id', 'thread_id'];

function holdsMessages(entry: unknown): boolean {
  return messagesIn(entry).length > 0;
}

function runsInList(items: unknown[], path: string[], wrappers: Fields[]): Run[] {
  // A known log is one run, whatever copies of its messages its lines hold.
  const writer = writerOf(items);
  if (writer) return [{ entries: items, wrappers, path, writer }];
  // A list of lists is several runs, unless it is a log with batches or replies among its messages.
  const isLog = items.some((item) => holdsMessages(item) || isRpc(fieldsOf(itemsOf(item)[0])));
  const entries = isLog && items.some(Array.isArray) ? items.flat() : items;
  const nested: Run[] = [];
  const others: unknown[] = [];
  let direct = 0;
  entries.forEach((entry, index) => {
    if (typeof entry !== 'object') return;
    if (holdsMessages(entry) && !holdsRequest(entry)) {
      direct += 1;
      return;
    }
    const runs = runsIn(entry, [...path, `[${index}]`], wrappers);
    for (const run of runs) nested.push(run);
    if (runs.length === 0) others.push(entry);
  });
  const [first] = nested;
  if (direct === 0 || (nested.length > 1 && nested.length >= direct))
    return nested.map((run) => ({ beside: others, ...run }));
  // A request body, and then the reply to it.
  if (first?.path[path.length] === '[0]')
    return [{ ...first, entries: first.entries.concat(entries.slice(1)) }];
  return [{ entries, wrappers, path }];
}

function holdsRequest(entry: unknown): boolean {
  const { messages, input, contents } = fieldsOf(fieldsOf(entry).request ?? entry);
  return !isMessage(fieldsOf(entry)) && itemsOf(messages ?? input ?? contents).some(holdsMessages);
}

function runsInWrapper(wrapper: Fields, path: string[], outer: Fields[]): Run[] {
  const wrappers = [...outer, wrapper];
  const entries = runInState(wrapper);
  // A subagent's state is saved as JSON text.
  const paused = ['pendingAgentToolRuns'].filter((key) => Object.keys(fieldsOf(wrapper[key])).length > 0);
  if (entries) return [{ entries, wrappers, path, unread: paused }];
  const read = new Set<string>();
  const under = (keys: string[]): Run[] =>
    keys.flatMap((key) => {
      const runs = runsIn(wrapper[key], [...path, `.${key}`], wrappers);
      if (runs.length > 0) read.add(key);
      return runs;
    });
  const asked = under(Object.keys(wrapper).filter((key) => !REPLY_KEYS.includes(key)));
  const replies = under(REPLY_KEYS);
  const [request] = asked;
  const [reply] = replies;
  const isPair = request && reply && asked.length + replies.length === 2;
  const runs = isPair
    ? [{ ...request, entries: request.entries.concat(reply.entries) }]
    : asked.concat(replies);
  const unread =
    runs.length > 0 ? fieldsWithCalls(wrapper, (key) => read.has(key) || NOT_THE_RUN.test(key)) : [];
  return unread.length > 0 ? runs.map((run) => ({ ...run, unread: unread.concat(run.unread ?? []) })) : runs;
}

function runsIn(value: unknown, path: string[], wrappers: Fields[]): Run[] {
  if (Array.isArray(value)) return runsInList(value, path, wrappers);
  if (!isRecord(value)) return [];
  if (isMessage(value)) return [{ entries: [value], wrappers, path, isLone: true }];
  return runsInWrapper(value, path, wrappers);
}

function refuseMixedSessions(entries: unknown[]): void {
  for (const key of RUN_KEYS) {
    const ids = new Set(entries.map((entry) => asText(fieldsOf(entry)[key])).filter(Boolean));
    if (ids.size > 1) throw severalRuns(ids.size, `with the ${key} values ${list([...ids].map(quote), 3)}`);
  }
}

function nothingFound(root: unknown, text: string): Refusal {
  if (/"(chat\.completion\.chunk|content_block_delta|response\.\w+\.delta)"/.test(text)) {
    return new Refusal('These are the pieces of a streamed reply. Check the finished messages instead.');
  }
  refuseIfCall(root);
  const keys = Object.keys(fieldsOf(Array.isArray(root) ? root[0] : root)).map(quote);
  return new Refusal(
    `This is JSON, but it holds no MCP messages, nor any others that the check knows.${keys.length ? ` Its fields are ${list(keys)}.` : ''} ${WHAT_CAN_BE_READ}`,
  );
}

/** Finds the one run among the top-level values of `text`. */
export function locateRun(values: Value[], text: string, notes: string[]): Run {
  const lines = values.map(({ value }) => value);
  const root = lines.length > 1 || writerOf(lines) ? lines : lines[0];
  const place = ({ path }: Run): string => {
    const start = values.length > 1 && values[Number(path[0]?.slice(1, -1))];
    return start ? `line ${placeAt(text, start.offset).line}` : quote(path.join('').replace(/^\./, ''));
  };
  const runs = runsIn(root, [], []).sort(
    (a, b) => Number(!!a.isLone) - Number(!!b.isLone) || a.path.length - b.path.length,
  );
  const [run, next] = runs;
  if (!run) {
    const { messages, input } = fieldsOf(root);
    const entries = Array.isArray(root) ? root : (messages ?? input);
    const wrappers = [fieldsOf(root)];
    if (Array.isArray(entries) && entries.length === 0) return { entries, wrappers, path: [] };
    if (typeof input !== 'string' || !('model' in fieldsOf(root))) throw nothingFound(root, text);
    return { entries: [{ role: 'user', content: input }], wrappers, path: ['.input'] };
  }
  // Messages here and there, among calls that are not understood, are an unknown log and not several runs.
  refuseIfCall(run.beside);
  if (next) {
    // Only a field that sits nearer the top than every other can be told apart as the transcript.
    const isRival = next.path.length === run.path.length && next.isLone === run.isLone;
    if (isRival || run.path.some((step) => step.startsWith('['))) {
      if (run.isLone)
        throw new Refusal(
          `The messages here are each wrapped in a way that the check does not know: the first is at ${place(run)}. Put them in one list. ${WHAT_CAN_BE_READ}`,
        );
      throw severalRuns(runs.length, `the first at ${place(run)} and the next at ${place(next)}`);
    }
    notes.push(
      `Read the messages at ${place(run)}. Skipped ${countOf(runs.length - 1, 'other field')} with messages, starting at ${place(next)}.`,
    );
  }
  if (!run.writer) refuseMixedSessions(run.entries);
  return run;
}
