// The calls that a learner could know to make. A choice is on the screen; text or a number has to have been shown.
import type { Attempt, Call } from '../../runtime/attempt.ts';
import { isRecord } from '../../text/json.ts';
import type { ScenarioFile } from '../file/format.ts';
import { taskText } from '../play/brief.ts';

type Value = string | number;

/** A value that the file treats specially in one argument of one tool. Any other value does what every other does. */
export interface Named {
  readonly tool: string;
  readonly name: string;
  readonly value: Value;
}

/** Tools with more calls than this are not searched to the end. */
const MOST_FOR_A_TOOL = 400;

export function namedIn(file: ScenarioFile): Named[] {
  const { tools, cases, buttons = [] } = file;
  const calls = [file, ...cases].flatMap(({ opening, evidence, grants = [] }) => [
    ...[...(evidence?.allOf ?? []), ...(evidence?.anyOf ?? []), ...(opening ? [opening] : [])],
    ...grants.flatMap((grant) =>
      typeof grant === 'string' ? [] : { tool: grant.tool, arguments: grant.when },
    ),
  ]);
  const answered = [
    ...Object.entries(tools).map(([tool, { responses }]) => [tool, responses] as const),
    ...cases.flatMap(({ responses = {} }) => Object.entries(responses)),
  ].flatMap(([tool, responses]) => responses.map(({ when }) => ({ tool, arguments: when })));
  const named = [...calls, ...answered, ...buttons].flatMap(({ tool, arguments: given = {} }) =>
    Object.entries(given).flatMap(([name, value]) =>
      tools[tool]?.arguments[name] === (typeof value === 'string' ? 'text' : 'number')
        ? { tool, name, value }
        : [],
    ),
  );
  return [...new Map(named.map((each) => [JSON.stringify(each), each])).values()];
}

const wordsOf = (value: unknown): string =>
  typeof value === 'object' && value ? Object.values(value).map(wordsOf).join('\n') : String(value ?? '');

function isIn(text: string, value: Value): boolean {
  if (typeof value === 'number') {
    const numbers = `${text}\n${text.replace(/(?<=\d),(?=\d{3})/g, '')}`.match(/\d+(\.\d+)?/g) ?? [];
    return numbers.some((digits) => Number(digits) === Math.abs(value));
  }
  const literal = value.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return value === '' || new RegExp(`(?<![\\p{L}\\d])${literal}(?![\\p{L}\\d])`, 'iu').test(text);
}

/** What the page says before any call. Counting starts at 1, so that needs no showing. */
export function shownAtFirst(file: ScenarioFile, named: readonly Named[]): Named[] {
  const tools = Object.values(file.tools).map((tool) => [
    tool.description,
    Object.values(tool.arguments).filter(Array.isArray),
  ]);
  const text = wordsOf([taskText(file), tools, file.hints, file.buttons]);
  return named.filter(({ value }) => value === 1 || isIn(text, value));
}

/** How far anyone would count on from a number that was sent, as from page 1 to page 3. */
const COUNTED_ON = 3;

/** What one attempt shows, or leads one to think of. */
export function shownBy({ call, observation }: Attempt, named: readonly Named[]): Named[] {
  if (named.length === 0) return [];
  const { value, request, message } = observation;
  const text = wordsOf([call?.arguments, value, request, message, 'note' in observation && observation.note]);
  const isCounted = ({ tool, name, value }: Named): boolean => {
    const step = typeof value === 'number' && tool === call?.tool ? value - Object(call.arguments)[name] : 0;
    return Number.isInteger(step) && step > 0 && step <= COUNTED_ON;
  };
  return named.filter((each) => isIn(text, each.value) || isCounted(each));
}

export interface Moves {
  readonly calls: readonly Call[];
  /** False when there were too many to list. */
  readonly isWhole: boolean;
}

/** Every valid call, from the values that are `known`, those already `sent`, and one that is new. */
export function movesFrom(
  file: ScenarioFile,
  named: readonly Named[],
  known: ReadonlySet<Named>,
  sent: readonly Attempt[],
  keepsKeys: boolean,
): Moves {
  let isWhole = true;
  const calls = Object.entries(file.tools).flatMap(([tool, entry]) => {
    const valuesOf = (name: string, holds: 'text' | 'number'): Value[] => {
      const special = named.filter((each) => each.tool === tool && each.name === name);
      const used = sent
        .flatMap(({ call }) =>
          call?.tool === tool && isRecord(call.arguments) ? [call.arguments[name]] : [],
        )
        .filter((value): value is Value => typeof value === (holds === 'text' ? 'string' : 'number'));
      if (keepsKeys && name === entry.idempotencyKey && used.length > 0) return used.slice(0, 1);
      const taken = new Set([...used, ...special.map(({ value }) => value)]);
      const nth = (count: number): Value =>
        holds === 'number' ? count : `${name === entry.idempotencyKey ? 'key' : 'any'}-${count}`;
      let count = 1;
      while (taken.has(nth(count))) count += 1;
      return [
        ...new Set([
          ...used,
          ...special.filter((each) => known.has(each)).map(({ value }) => value),
          nth(count),
        ]),
      ];
    };
    let filled: object[] = [{}];
    for (const [name, holds] of Object.entries(entry.arguments)) {
      const values = Array.isArray(holds) ? holds : valuesOf(name, holds);
      filled = filled.flatMap((given) => values.map((value) => ({ ...given, [name]: value })));
      isWhole &&= filled.length <= MOST_FOR_A_TOOL;
      filled = filled.slice(0, MOST_FOR_A_TOOL);
    }
    return filled.map((given) => ({ tool, arguments: given }));
  });
  return { calls, isWhole };
}
