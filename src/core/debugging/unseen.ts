// A green suite has a scope. After “complete”, the fix also meets inputs that the reader has not seen.
import * as z from 'zod/mini';
import { type Finding, fail, pass } from '../runtime/attempt.ts';
import { parseJson, sameJson } from '../text/json.ts';
import { shorten } from '../text/words.ts';
import type { UnseenRun } from './record.ts';

export interface UnseenInput {
  /** A Python expression. */
  readonly call: string;
  /** As JSON. It is never sent to Python, so no patch made there can satisfy the comparison. */
  readonly expected: unknown;
}

export interface Unseen {
  /** Python that brings the project's functions into scope. */
  readonly setUp: string;
  readonly inputs: readonly UnseenInput[];
}

/** What Python made of each call: how it would print the outcome, and the value if there was one. */
const outcomesSchema = z.array(z.object({ shown: z.string(), value: z.optional(z.unknown()) }));

/** The only list that a case expects is a pair or a list of names, and either reads well in brackets. */
function inPython(value: unknown): string {
  if (Array.isArray(value)) return `(${value.map(inPython).join(', ')})`;
  return typeof value === 'string' ? `'${value}'` : String(value ?? 'None');
}

export function compareOutcomes(inputs: readonly UnseenInput[], json: string): UnseenRun {
  // The reader's code shares the interpreter, and may have spoilt the answer.
  const outcomes = outcomesSchema.safeParse(parseJson(json)).data ?? [];
  const misses = inputs.flatMap(({ call, expected }, index) => {
    const { value, shown = 'nothing that could be read' } = outcomes[index] ?? {};
    return sameJson(value, expected) ? [] : { call, expected: inPython(expected), got: shorten(shown, 200) };
  });
  const [example] = misses;
  return { tried: inputs.length, ...(example && { wrong: { count: misses.length, ...example } }) };
}

export function judgeUnseen({ tried, wrong, unfinished }: UnseenRun): Finding {
  const inputs = `${tried} inputs that you have not seen`;
  if (unfinished !== undefined) return fail(`But your code did not get through ${inputs}.`);
  return wrong
    ? fail(`But of ${inputs}, your code gets ${wrong.count} wrong.`)
    : pass(`Your fix is also right for ${inputs}.`);
}
