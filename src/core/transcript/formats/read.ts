import { type Fields, fieldsOf, itemsOf } from '../json.ts';
import type { Run } from '../locate.ts';
import type { TranscriptFormat } from '../report.ts';
import { readAnthropicBlock } from './anthropic.ts';
import { fieldsWithCalls, refuseIfCall } from './foreign.ts';
import { refuseCallsInText } from './in-text.ts';
import { addUnknown, emptyLog, type Log } from './log.ts';
import { isRpc, newSession, readRpc, type Session } from './mcp.ts';
import { readMessage } from './message.ts';
import { readResponsesItem } from './openai-responses.ts';
import { libraryOf, messagesIn } from './recognise.ts';
import { declareToolsOf } from './tools.ts';

function readItem(log: Log, session: Session, item: Fields): void {
  const library = libraryOf(item);
  if (library) library.read(log, item);
  else if (isRpc(item)) readRpc(log, session, item);
  else if (!readResponsesItem(log, item) && !readAnthropicBlock(log, item)) readMessage(log, item);
}

export function readRun({ entries, wrappers, writer, unread = [] }: Run): Log {
  const log = emptyLog();
  const session = newSession();
  log.unread = new Set(unread);
  if (writer) log.writer = writer.name;
  for (const wrapper of wrappers) {
    declareToolsOf(log.tools, wrapper);
    log.isContinued ||= Boolean(wrapper.previous_response_id || (wrapper.input && wrapper.conversation));
  }
  for (const entry of writer?.unwrap(entries, log) ?? entries) {
    const messages = messagesIn(entry);
    // An item that lists tools is read with the other items, and may list only some of them.
    const isItem = messages[0] === entry && !fieldsOf(entry).role;
    const declares = !isItem && declareToolsOf(log.tools, fieldsOf(entry));
    if (messages.length === 0 && !declares) addUnknown(log, entry);
    if (messages.length === 1 && messages[0] !== entry && !writer)
      for (const field of fieldsWithCalls(
        fieldsOf(entry),
        (key) => !/child|sub|nested|spans|steps/i.test(key),
      ))
        log.unread.add(field);
    for (const message of messages) readItem(log, session, message);
  }
  refuseCallsInText(log.events);
  // Before saying that nothing was executed, look everywhere: the calls may lie beside the messages, or deep in them.
  if (log.formats.size === 0 && !writer) refuseIfCall(wrappers[0] ?? entries);
  return log;
}

/** The format of the first call or result; failing that, what the request body gives away. */
export function formatOf(log: Log, { wrappers, path }: Run): TranscriptFormat {
  const [seen] = log.formats;
  if (seen) return seen;
  const body = wrappers.at(-1) ?? {};
  const tool = fieldsOf(itemsOf(body.tools)[0]);
  if (path.at(-1) === '.input' || body.object === 'response') return 'openai-responses';
  if (body.contents || body.candidates) return 'gemini';
  if (body.toolConfig || body.modelId) return 'bedrock';
  if (tool.input_schema || body.system) return 'anthropic';
  return tool.function || body.choices ? 'openai-chat' : 'plain';
}
