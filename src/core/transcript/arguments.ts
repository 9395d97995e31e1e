import { isRecord } from '../text/json.ts';
import { describeValue } from '../text/shape.ts';
import { describeFlaw, flawIn } from '../text/syntax.ts';
import type { CallEvent } from './formats/log.ts';
import { asText, canonical, type Fields, parseExactly, toJson } from './json.ts';
import { MAX_DEPTH, Refusal, TOO_DEEP } from './refusal.ts';
import { schemaMismatch } from './schema.ts';
import { extentOf } from './text/brackets.ts';
import { quote } from './wording.ts';

export interface Arguments {
  text: string;
  /** The parsed arguments, or their text again when it is not JSON. */
  value: unknown;
  mismatch?: string | undefined;
}

function parse(text: string, tool: string): Arguments {
  const start = Math.max(0, text.search(/[[{]/));
  if (text.length > MAX_DEPTH && extentOf(text, start, text.length).isTooDeep && !/^\s*"/.test(text)) {
    throw new Refusal(`The arguments of a call to ${quote(tool)} nest ${TOO_DEEP}.`);
  }
  try {
    return { text, value: parseExactly(text) };
  } catch {
    const flaw = text.trim() && flawIn(text, { mostDepth: MAX_DEPTH });
    const cause = flaw ? describeFlaw(text, flaw) : 'They are empty; “none” is written {}.';
    return { text, value: text, mismatch: `The arguments are not JSON. ${cause}` };
  }
}

export function readArguments(call: CallEvent, schema: unknown, skipped: Set<string>): Arguments {
  const { encoding, input, tool } = call;
  if (encoding === 'free-text') return { text: asText(input), value: input };
  const read =
    encoding === 'json-text'
      ? parse(asText(input), tool)
      : { text: input === undefined ? '' : toJson(input), value: input };
  const { text, value } = read;
  if ('mismatch' in read) return read;
  if (!isRecord(value)) {
    const twice = typeof value === 'string' && /^\s*\{/.test(value) ? ' Were they encoded twice?' : '';
    return {
      text,
      value,
      mismatch: `The arguments are ${typeof value === 'string' ? 'text' : value === undefined ? 'missing' : describeValue(value)}, where a JSON object belongs.${twice}`,
    };
  }
  const mismatch = schemaMismatch(text, schema, skipped);
  return { text, value, mismatch: mismatch && `The arguments break the tool’s schema: ${mismatch}` };
}

const IDEMPOTENCY_KEY = /idempoten(cy|ce|t.?(key|id|token))|^client.?(request.?)?token$/i;
const isKeyName = (name: string): boolean =>
  IDEMPOTENCY_KEY.test(name) || (/(key|id)$/i.test(name) && /dedup/i.test(name));

const A_CAPTION = /^(description|explanation|justification)$/;
const HOW_IT_IS_RUN =
  /^((max_?)?(time_?out|time_?limit|yield_time|wait_time)(_?(ms|s|secs?|seconds))?|max_output_tokens|log_?(file|path|name))$/i;
/** A time limit, or where the output is logged. */
const IN_A_COMMAND =
  /\btimeout \d+[smh]? | --(timeout|max-time|log-?file)[= ]\S+|( ?[&\d]?>>?| ?\| ?tee( -a)?) ?\S{1,200}\.(log|out)\b| 2>&1/g;

/** The arguments, without what only says how the call is run or shown. */
function essenceOf(tool: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  // Beside a command, a description is only a caption for whoever is watching. A ticket's description is not.
  const hasCaption = ['command', 'cmd', 'code', 'script', 'prompt', 'query'].some((key) => key in value);
  const isBeside = (key: string): boolean =>
    (hasCaption && A_CAPTION.test(key)) ||
    (HOW_IT_IS_RUN.test(key) && !/(^|_)(set|update)|config/i.test(tool));
  const essence: Fields = {};
  for (const [key, given] of Object.entries(value)) {
    const isCommand = key === 'command' || key === 'cmd';
    if (!isBeside(key))
      essence[key] = isCommand ? [given].flat().map((part) => asText(part).replace(IN_A_COMMAND, '')) : given;
  }
  return essence;
}

/** What a call asks for, apart from its idempotency keys, and those keys. */
export function intentOf(call: CallEvent, value: unknown): { intent: string; key: string } {
  let key = '';
  const withoutKeys = (fields: Record<string, unknown>): string[] =>
    Object.keys(fields)
      .sort()
      .filter((name) => {
        if (!isKeyName(name)) return true;
        if (fields[name] !== null && fields[name] !== '') key += canonical(fields[name]);
        return false;
      });
  toJson(call.meta, withoutKeys);
  const intent = toJson([call.namespace, call.tool, essenceOf(call.tool, value)], withoutKeys);
  return { intent, key };
}
