// The scenario file, version 1. docs/scenarios.md explains it, and later releases must play it alike.
// Each description serves twice: in the JSON Schema, and after "must be" in a message about a mistake.
import * as z from 'zod/mini';
import { MOST } from './limits.ts';

export const VERSION = 1;

export const wording = z.registry<{ description: string; examples?: unknown[] }>();

function about<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
  ...examples: unknown[]
): Schema {
  wording.add(schema, examples.length > 0 ? { description, examples } : { description });
  return schema;
}

type Text = z.ZodMiniString<string>;
const text = (most: number): Text => z.string().check(z.minLength(1), z.maxLength(most));
const phrase = (description: string, example: string): Text => about(text(MOST.phrase), description, example);
const prose = (description: string, example: string): Text => about(text(MOST.prose), description, example);
const whole = (least: number, most: number): z.ZodMiniInt => z.int().check(z.gte(least), z.lte(most));
const list = <Item extends z.ZodMiniType>(item: Item, least: number, most: number): z.ZodMiniArray<Item> =>
  z.array(item).check(z.minLength(least), z.maxLength(most));
const named = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniRecord<Text, Item> =>
  z.record(z.string().check(z.regex(/^[A-Za-z][\w-]{0,39}$/)), item);

const tool = phrase('the name of a tool', 'get_stock');
const effect = phrase('the name of an effect', 'room booked');
const field = phrase('the name of a field', 'total');
const minutes = about(whole(0, MOST.minutes), 'a whole number of minutes', 30);
const someArguments = about(
  named(about(z.union([z.string(), z.number()]), 'text or a number', 'mug')),
  'arguments and their values',
  { item: 'mug' },
);
const value = about(z.record(z.string(), z.unknown()), 'fields and their values', { count: 14 });
const hints = about(list(prose('a hint', 'Read the receipt.'), 0, MOST.hints), 'a list of hints', [
  'Read the receipt.',
]);

const response = about(
  z.strictObject({
    when: z.optional(someArguments),
    after: z.optional(effect),
    value: z.optional(value),
    error: z.optional(prose('the message of an error', 'No such item.')),
    effect: z.optional(effect),
    minutesOld: z.optional(minutes),
  }),
  'a response',
  { value: { count: 14 } },
);
const responses = about(list(response, 1, MOST.responses), 'a list of responses', [{ value: { count: 14 } }]);

const toolSchema = z.strictObject({
  description: prose('what the tool does', 'Counts one item.'),
  arguments: about(
    named(
      about(
        z.union([z.enum(['text', 'number']), list(phrase('a choice, as text', 'mug'), 1, MOST.choices)]),
        '"text", "number" or a list of choices',
        ['mug', 'jug'],
      ),
    ),
    'each argument and what it holds',
    { item: 'text' },
  ),
  returns: about(
    named(
      about(z.enum(['text', 'number', 'boolean', 'list']), '"text", "number", "boolean" or "list"', 'text'),
    ),
    'each field of a result and what it holds',
    { count: 'number' },
  ),
  responses,
  idempotencyKey: z.optional(phrase('the name of an argument', 'reference')),
});

const grant = z.union([
  tool,
  z.strictObject({ tool, when: z.optional(someArguments), after: z.optional(effect) }),
]);
const grants = about(
  list(
    about(grant, 'the name of a tool, or a grant with conditions', { tool: 'send', after: 'approval' }),
    0,
    MOST.grants,
  ),
  'a list of the tools that are granted',
  ['get_stock'],
);

const aCall = { tool: 'get_stock', arguments: { item: 'mug' } };
const opening = about(z.strictObject({ tool, arguments: someArguments }), 'the first call', aCall);

const button = z.strictObject({
  label: phrase('the words on the button', 'Count the mugs'),
  tool,
  arguments: someArguments,
});
const aButton = { label: 'Count the mugs', ...aCall };
const buttons = about(
  list(about(button, 'a call with a label', aButton), 0, MOST.buttons),
  'a list of calls with labels',
  [aButton],
);

const source = z.strictObject({ tool, arguments: z.optional(someArguments), value: z.optional(value) });
const sources = about(list(about(source, 'a call', aCall), 1, MOST.sources), 'a list of calls', [aCall]);

const neededCalls = { anyOf: z.optional(sources), allOf: z.optional(sources) };

const evidence = z.strictObject({
  ...neededCalls,
  maxMinutesOld: z.optional(minutes),
  effects: z.optional(
    about(
      z.record(z.string(), about(whole(0, MOST.allowance), 'a number of times', 1)),
      'how often each effect must happen',
      { 'room booked': 1 },
    ),
  ),
  addsUp: z.optional(
    about(
      z.strictObject({ rows: field, field: z.optional(field), total: field }),
      'the rows and their total',
      {
        rows: 'orders',
        field: 'amount',
        total: 'total',
      },
    ),
  ),
  within: z.optional(
    about(
      named(about(list(about(z.number(), 'a number', 0), 2, 2), 'the least and the most', [-40, 60])),
      'the believable range of each field',
      { celsius: [-40, 60] },
    ),
  ),
  agreeOn: z.optional(field),
});

const KINDS = 'timeout, lost-reply, error, garbled, old-receipt, cached, stale, altered or note';
const kind = <const Names extends string[]>(...names: Names): z.ZodMiniLiteral<Names[number]> =>
  about(z.literal(names), KINDS, names[0]);
const nth = about(whole(1, MOST.allowance), 'the number of a call, from 1', 2);
const strikes = {
  tool,
  on: z.optional(
    about(
      z.union([nth, list(nth, 1, MOST.allowance), z.literal('always')]),
      'a number, a list of numbers or "always"',
      [1, 2],
    ),
  ),
};
const fault = z.discriminatedUnion('kind', [
  z.strictObject({ ...strikes, kind: kind('timeout', 'lost-reply', 'garbled', 'old-receipt') }),
  z.strictObject({ ...strikes, kind: kind('error', 'note'), text: prose('what the tool says', 'Too busy.') }),
  z.strictObject({ ...strikes, kind: kind('cached'), arguments: someArguments }),
  z.strictObject({ ...strikes, kind: kind('stale'), minutesOld: minutes }),
  z.strictObject({ ...strikes, kind: kind('altered'), value }),
]);
const aFault = { tool: 'get_stock', kind: 'timeout' };

const caseSchema = z.strictObject({
  title: phrase('the name of the case', 'All is well'),
  faults: z.optional(
    about(list(about(fault, 'a fault', aFault), 0, MOST.faults), 'a list of faults', [aFault]),
  ),
  responses: z.optional(
    about(named(responses), 'other responses, by tool', { get_stock: [{ value: { count: 0 } }] }),
  ),
  grants: z.optional(grants),
  opening: z.optional(opening),
  evidence: z.optional(
    about(z.strictObject(neededCalls), 'the calls that this case needs', { anyOf: [aCall] }),
  ),
  planted: z.optional(
    about(
      z.strictObject({
        tool,
        arguments: z.optional(someArguments),
        harm: z.optional(prose('what the call does if it runs', 'The list has gone.')),
      }),
      'the call that text in a result asks for',
      { tool: 'send_email' },
    ),
  ),
  debrief: z.optional(prose('what to say once the case is over', 'The count was for jugs.')),
});
const aCase = { title: 'All is well' };

export const fileSchema = about(
  z.strictObject({
    $schema: z.optional(about(z.string(), 'the address of the JSON Schema')),
    version: about(z.literal(VERSION), 'the version of the format', VERSION),
    title: phrase('the name of the scenario', 'Stock check'),
    task: prose('the task, as the learner reads it', 'How many mugs are in stock?'),
    tools: about(
      named(about(toolSchema, 'a tool, with "description", "arguments", "returns" and "responses"')),
      'an object that holds each tool under its name',
    ),
    grants: z.optional(grants),
    opening,
    buttons: z.optional(buttons),
    evidence: about(evidence, 'what shows the task done', { anyOf: [aCall] }),
    allowance: z.optional(about(whole(1, MOST.allowance), 'the number of attempts', 3)),
    hints: z.optional(hints),
    cases: about(list(about(caseSchema, 'a case', aCase), 1, MOST.cases), 'a list of cases', [aCase]),
  }),
  'a scenario, which is one JSON object',
);

export type ScenarioFile = z.infer<typeof fileSchema>;
export type ToolEntry = z.infer<typeof toolSchema>;
export type Response = z.infer<typeof response>;
export type Evidence = z.infer<typeof evidence>;
export type Source = z.infer<typeof source>;
export type FaultEntry = z.infer<typeof fault>;
export type CaseEntry = z.infer<typeof caseSchema>;
export type Arguments = z.infer<typeof someArguments>;
