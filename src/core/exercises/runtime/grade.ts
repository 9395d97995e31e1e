// Plays the scripted model against the reader's `handle`.
import { isRecord } from '../../text/json.ts';
import { shorten } from '../../text/words.ts';
import type { Case, Exchange } from '../case.ts';
import type { CallFunction, Program } from '../program.ts';
import { breach, type Handling } from './duty.ts';
import { type Conversation, type Cue, scriptFor } from './script.ts';
import { openWorkbench, schemas, type ToolUse } from './tools.ts';

const LONGEST_FIELD = 200;

function asText(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  return shorten(typeof value === 'string' ? value : JSON.stringify(value), LONGEST_FIELD);
}

function exchangeOf({ call }: Cue, { uses, observation }: Handling): Exchange {
  const { kind = 'no observation', value, message } = isRecord(observation) ? observation : {};
  const ran = shorten(uses.map(({ tool }) => tool).join(', '));
  return {
    ...call,
    ran,
    kind: asText(kind) ?? '',
    value: JSON.stringify(value)?.slice(0, LONGEST_FIELD),
    message: asText(message),
  };
}

/** A conversation ends at the first call that is mishandled, since the script cannot follow from there. */
function converse({ title, cues }: Conversation, handle: CallFunction, uses: readonly ToolUse[]): Case {
  const handled: Handling[] = [];
  const history: Exchange[] = [];
  let printed = '';
  for (const [index, cue] of cues.entries()) {
    const before = uses.length;
    const answer = handle(cue.call);
    const mistake = 'mistake' in answer ? answer.mistake : undefined;
    const observation = 'json' in answer && answer.json ? JSON.parse(answer.json) : undefined;
    const handling = { uses: uses.slice(before), observation };
    const fault = mistake
      ? 'ended in an exception, so the model got no observation.'
      : breach(cue, handling, handled);
    printed += answer.printed;
    handled.push(handling);
    history.push({ ...exchangeOf(cue, handling), ...(fault && { isAtFault: true }) });
    if (mistake?.fatal) return { title, status: 'fail', history: [], why: '', mistake, printed };
    if (fault) return { title, status: 'fail', history, why: `Call ${index + 1} ${fault}`, mistake, printed };
  }
  const why = 'What should have run did, nothing else did, and every observation was true.';
  return { title, status: 'pass', history, why, printed };
}

export function gradeRuntime(program: Program, seed: number): Case[] {
  const { allowance, files, slowOrder, conversations } = scriptFor(seed);
  let loads = true;
  return conversations.map((conversation) => {
    const { title, granted } = conversation;
    if (!loads) return { title, status: 'not-run', history: [], why: 'The code did not load.', printed: '' };
    const { tools, uses } = openWorkbench(files, slowOrder);
    const result = program({ tools, schemas, granted, allowance }, (handle) =>
      converse(conversation, handle, uses),
    );
    loads = !result.mistake?.fatal;
    return result;
  });
}
