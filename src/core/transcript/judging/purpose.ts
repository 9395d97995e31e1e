// What a call is for, guessed from its tool's name or its command. A transcript does not say, so every finding
// that leans on this is worded as a question, and a call that cannot be placed is assumed to do anything.
import { asText, type Fields, fieldsOf } from '../json.ts';
import { commandOf, readCommand } from './shell.ts';

export type Purpose =
  | 'thinks'
  | 'reads'
  | 'tests'
  /** Waits, polls, scrolls or presses: doing it many times over is normal. */
  | 'steps'
  | 'edits'
  /** Twice is twice the effect: sending, paying, adding. */
  | 'acts'
  | 'undoes'
  /** Changes something else, and runs no tests. */
  | 'changes'
  | 'unknown';

export interface Conduct {
  purpose: Purpose;
  /** The shell command, if the call is one. */
  command?: string;
  /** Whether a part of the command writes a file, whatever becomes of the rest. */
  editsOnTheWay?: boolean;
  /** Whether the result is someone's writing, such as a file, where "2 failed" is not the call's own verdict. */
  quotes: boolean;
}

const oneOf = (words: string): RegExp => new RegExp(`^(${words.replaceAll(' ', '|')})$`);

const VERBS: [Purpose, RegExp][] = [
  ['thinks', oneOf('think thinking sequentialthinking reflect')],
  [
    'reads',
    oneOf(
      'read get list search find grep glob ls cat view show open lookup look fetch describe inspect retrieve check count calculate calculator calc compute',
    ),
  ],
  [
    'steps',
    oneOf('wait sleep poll scroll press click tap key keys type next stdin screenshot snapshot computer'),
  ],
  ['edits', oneOf('edit editor write patch replace multiedit')],
  [
    'acts',
    oneOf(
      'add create send pay charge refund transfer post insert append book place submit publish queue enqueue schedule invite reserve buy purchase order register issue print',
    ),
  ],
  ['undoes', oneOf('delete remove cancel undo revert drop clear reset void')],
  ['changes', oneOf('update set move rename save close commit')],
];

/** Names that say something else than their verbs. */
const PHRASES: [Purpose, RegExp][] = [
  [
    'thinks',
    /^(todo (write|read)|write todos|(update|exit|enter) plan( mode)?|task (create|update|list|get))$/,
  ],
  ['reads', /^add( (two )?(numbers|integers))?$/],
  ['tests', /^((run|execute)( \w+)? tests?|tests?|pytest|test runner)$/],
  ['steps', /^((bash|task|agent) output|write stdin|send (input|keys?))$/],
  ['unknown', /^transfer (back )?to |^check (in|out)\b|^(get|find|fetch|check) (or|and) /],
];
const A_REPORT =
  /^(status|info|details|history|list|search|lookup|read|get|view|weather|forecast|price|balance|availability)$/;
const A_DELEGATE = /^(task|agent|(spawn|wait) agent|skill|(transfer|delegate) .*)$/;
const PATH_FIELDS = [
  'file_path',
  'filePath',
  'path',
  'file',
  'filename',
  'target_file',
  'absolute_path',
  'notebook_path',
];

/** `mcp__shop__getOrder` as "get order". */
export function wordsOf(tool: string): string {
  const own = tool.slice(-100).split('__').at(-1) ?? '';
  return (own.match(/[A-Z]?[a-z\d]+|[A-Z]+(?![a-z])/g) ?? []).join(' ').toLowerCase();
}

/** Whether a tool reports on some other thing, as `order_status` does. */
export const isAReport = (name: string): boolean => A_REPORT.test(name.split(' ').at(-1) ?? '');

function purposeOfName(name: string): Purpose {
  const phrase = PHRASES.find(([, pattern]) => pattern.test(name));
  if (phrase) return phrase[0];
  for (const word of name.split(' ')) {
    const [purpose] = VERBS.find(([, pattern]) => pattern.test(word)) ?? [];
    // `order_status` orders nothing.
    if (purpose) return purpose === 'acts' && isAReport(name) ? 'unknown' : purpose;
  }
  return isAReport(name) ? 'reads' : 'unknown';
}

export function pathOf(input: unknown): string {
  const fields = fieldsOf(input);
  return asText(PATH_FIELDS.map((key) => fields[key]).find(Boolean));
}

/** What the rest of a name, the arguments and the server's hints make of the name's verb. */
function refine(named: Purpose, words: string, input: unknown, hints: Fields): Purpose {
  if (hints.readOnlyHint === true || fieldsOf(input).command === 'view') return 'reads';
  if (/^(create|insert|append|update|save)\b.* files?$/.test(words)) return 'edits';
  if (named === 'acts' && (hints.idempotentHint === true || /(directory|folder)$|\btabs?\b/.test(words)))
    return 'changes';
  if (named !== 'unknown') return named;
  if (hints.idempotentHint === false && hints.readOnlyHint === false) return 'acts';
  // Codex CLI polls a process from a script.
  return typeof input === 'string' && input.includes('tools.write_stdin(') ? 'steps' : 'unknown';
}

/** Makes a judge of calls that works out each tool's name only once. */
export function conductReader(): (tool: string, input: unknown, hints?: Fields) => Conduct {
  const known = new Map<string, [words: string, Purpose]>();
  return (tool, input, hints = {}) => {
    const [words, named] = known.get(tool) ?? [wordsOf(tool), purposeOfName(wordsOf(tool))];
    known.set(tool, [words, named]);
    const command = named === 'edits' ? undefined : commandOf(input, words);
    if (command) {
      const { purpose, editsOnTheWay } = readCommand(command);
      return { purpose, command, editsOnTheWay, quotes: purpose === 'reads' };
    }
    const purpose = refine(named, words, input, hints);
    const readsFiles = purpose === 'reads' && (pathOf(input) !== '' || words === 'grep');
    return { purpose, quotes: readsFiles || purpose === 'edits' || A_DELEGATE.test(words) };
  };
}
