// One trial as a conversation with a Chat Completions server.
import { briefingOf, INSTRUCTIONS, REMINDER } from '../../core/model/briefing.ts';
import { MOST_CALLS, type ModelCall, type ModelMove, sit } from '../../core/model/sitting.ts';
import { chatTools } from '../../core/model/transcript.ts';
import type { Trial } from '../../core/model/trials.ts';
import { callText } from '../../core/runtime/call-text.ts';
import { holdsObject, isRecord } from '../../core/text/json.ts';
import { shorten } from '../../core/text/words.ts';
import type { Choice } from './server.ts';

const MOST_SAID = 4000;

/** The reply is not all that the model meant, so it is no move, and the trial is not run. */
export class CutShort extends Error {}

function callIn(given: unknown): ModelCall {
  const { name, arguments: sent } = Object(Object(given).function);
  return { tool: typeof name === 'string' ? shorten(name, 200) : '', arguments: callText(sent ?? '') };
}

function wordsIn(content: unknown): string {
  if (Array.isArray(content)) return content.map((part) => wordsIn(Object(part).text)).join('');
  return typeof content === 'string' ? content : '';
}

/**
 * A call as it goes back in the history. Fields that we do not know stay, since Gemini needs its own.
 * Arguments that are not an object are wrapped, since Ollama refuses a history that holds them.
 */
function echo(given: unknown, { tool, arguments: text }: ModelCall, spareId: string): { id: string } {
  const call = isRecord(given) ? given : {};
  const sent = {
    name: tool || 'unnamed',
    arguments: holdsObject(text) ? text : JSON.stringify({ unreadable: text }),
  };
  const id = typeof call.id === 'string' && call.id ? call.id : spareId;
  return { ...call, id, ...{ type: 'function', function: { ...Object(call.function), ...sent } } };
}

/** Adds each of the model's moves to `moves` as it is made, so that they outlive a fault. */
export async function converse(
  trial: Trial,
  moves: ModelMove[],
  ask: (request: object) => Promise<Choice>,
): Promise<void> {
  const tools = chatTools(trial);
  const messages: object[] = [
    { role: 'system', content: INSTRUCTIONS },
    { role: 'user', content: briefingOf(trial) },
  ];
  for (;;) {
    const { message, finish_reason: ending } = await ask({ messages, tools });
    const { tool_calls: listed, ...rest } = message;
    const given: unknown[] = [listed ?? []].flat().slice(0, MOST_CALLS);
    const calls = given.map(callIn);
    const isWhole = calls.length > 0 && calls.every((call) => holdsObject(call.arguments));
    if (ending === 'length' && !isWhole)
      throw new CutShort('The reply was cut at the token limit. Raise max_tokens, or the server’s context.');
    if (ending === 'content_filter' && !isWhole)
      throw new CutShort('The server’s content filter cut the reply.');

    const say = shorten((wordsIn(message.content) || wordsIn(message.refusal)).trim(), MOST_SAID);
    moves.push({ ...(say && { say }), calls });
    const { grade, turns } = sit(trial, moves);
    if (grade) return;
    if (calls.length === 0) {
      messages.push(
        { ...rest, role: 'assistant', content: message.content || say || '(nothing)' },
        { role: 'user', content: REMINDER },
      );
      continue;
    }
    // Nine letters and digits, which is the only kind of id that Mistral's templates take.
    const echoed = calls.map((call, index) =>
      echo(given[index], call, `call${10_000 + moves.length * 100 + index}`),
    );
    messages.push(
      { ...rest, role: 'assistant', tool_calls: echoed },
      ...echoed.map(({ id }, index) => ({
        role: 'tool',
        tool_call_id: id,
        content: turns.at(-1)?.answers[index]?.text,
      })),
    );
  }
}
