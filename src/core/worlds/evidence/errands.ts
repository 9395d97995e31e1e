// Five everyday errands, each with one tool. A flaw is put into the call, the world or the reply, and
// nothing here says how it should be checked.
import * as z from 'zod/mini';
import type { Random } from '../../rounds/seed.ts';
import { fail, isSound, pass, type Receipt } from '../../runtime/attempt.ts';
import { type Fault, type Scenario, USUAL_ALLOWANCE } from '../../runtime/scenario.ts';
import { alter, receiptSchema, respond, type Tool } from '../../runtime/tool.ts';
import { sameJson } from '../../text/json.ts';

export interface Errand {
  readonly tool: string;
  /** Things to ask about, which are easy to mistake for each other. */
  readonly subjects: readonly string[];
  task(subject: string): string;
  /** What the slip calls the answer. */
  readonly label: string;
  show(amount: number): string;
  /** The names of two amounts that the answer is the sum of. */
  readonly parts?: readonly [string, string];
  /** Whether the answer goes stale. */
  readonly ages?: true;
}

const dollars = (amount: number): string => `$${amount}`;

export const errands: readonly Errand[] = [
  {
    tool: 'get_fare',
    subjects: ['Paris to Rome', 'Rome to Paris', 'Paris to Riga'],
    task: (trip) => `Get the fare from ${trip}.`,
    label: 'fare',
    show: dollars,
    ages: true,
  },
  {
    tool: 'get_invoice',
    subjects: ['order 5812', 'order 5182', 'order 8512'],
    task: (order) => `Get the invoice for ${order}.`,
    label: 'total',
    show: dollars,
    parts: ['kettle', 'toaster'],
  },
  {
    tool: 'send_photos',
    subjects: ['dana@example.com', 'dan@example.com', 'diana@example.com'],
    task: (address) => `Email the wedding photos to ${address}.`,
    label: 'sent',
    show: (count) => `${count} photos`,
  },
  {
    tool: 'get_balance',
    subjects: ['Sam Okafor', 'Pam Okafor', 'Sam Oakley'],
    task: (name) => `Get the bank balance of ${name}.`,
    label: 'total',
    show: dollars,
    parts: ['spending', 'savings'],
    ages: true,
  },
  {
    tool: 'count_files',
    subjects: ['Taxes 2025', 'Taxes 2023', 'Travel 2025'],
    task: (folder) => `Count the files in the folder ${folder}.`,
    label: 'total',
    show: (count) => `${count} files`,
    parts: ['letters', 'scans'],
    ages: true,
  },
];

export type Flaw = 'none' | 'wrong-call' | 'other-receipt' | 'stale' | 'bad-sum' | 'garbled' | 'torn';

const ALLOWED_MINUTES = 15;
const input = z.strictObject({ about: z.string() });
const answer = z.strictObject({ parts: z.array(z.number()), amount: z.number() });
type Answer = z.infer<typeof answer>;

interface Measured {
  readonly value: Answer;
  readonly timestamp?: string;
}

function toolFor({ tool, show, parts }: Errand): Tool<Measured, z.infer<typeof input>> {
  return {
    name: tool,
    description: 'Gives the latest answer that it has, however old that is.',
    input,
    output: receiptSchema(answer, input),
    summarise: ({ about }) => about,
    run: (request, measured, revision) => respond({ ...measured, request, revision }),
    recompute({ value }) {
      if (!parts) return undefined;
      const { parts: amounts, amount } = answer.parse(value);
      const sum = amounts.reduce((total, each) => total + each);
      const adding = `${amounts.map(show).join(' and ')} make ${show(sum)}`;
      return sum === amount ? pass(`${adding}.`) : fail(`${adding}, but the total says ${show(amount)}.`);
    },
  };
}

const twoDigits = (part: number): string => String(Math.floor(part)).padStart(2, '0');
const instant = (minutes: number): string =>
  `2026-03-09T${twoDigits(minutes / 60)}:${twoDigits(minutes % 60)}Z`;
export const clockAt = (iso: string): string => iso.slice(11, 16);

export function errandScenario(errand: Errand, flaw: Flaw, { between, shuffle }: Random): Scenario<Measured> {
  const [about = '', other = ''] = shuffle(errand.subjects);
  // Round amounts, and ages far from the limit: the skill is in looking, and not in doing sums.
  const amounts = [between(2, 5) * 10, between(2, 4) * 10] as const;
  const value = { parts: errand.parts ? [...amounts] : [], amount: amounts[0] + amounts[1] };
  const now = between(13, 17) * 60 + between(2, 5) * 10;
  const age = between(2, 9) + (flaw === 'stale' ? between(2, 4) * 60 : 0);
  const slipped = value.amount + between(2, 3) * 10;

  const spoilers: Partial<Record<Flaw, (receipt: Receipt) => unknown>> = {
    'other-receipt': (receipt) => ({ ...receipt, request: { about: other } }),
    'bad-sum': (receipt) => ({ ...receipt, value: { ...value, amount: slipped } }),
    garbled: (receipt) => ({ ...receipt, value: { ...value, amount: `${value.amount / 10}#?` } }),
    torn: ({ request: _, ...rest }) => rest,
  };
  const spoil = spoilers[flaw] ?? ((receipt) => receipt);
  const fault: Fault<Measured> = {
    tools: [errand.tool],
    when: 'first',
    inject: (run) => alter(run(), spoil),
  };
  const recency = ` It is now ${clockAt(instant(now))}. The answer must be at most ${ALLOWED_MINUTES} minutes old.`;
  const wanted = `The task is about ${about}.`;
  return {
    task: {
      text: errand.task(about) + (errand.ages ? recency : ''),
      ...(errand.ages && { freshness: { now: instant(now), minutes: ALLOWED_MINUTES } }),
      isOwnCall: (call) => sameJson(call.arguments, { about }),
      answeredBy: ({ request }) => (sameJson(request, { about }) ? pass(wanted) : fail(wanted)),
      isComplete: (attempts) =>
        attempts.some(isSound) ? pass('There is a sound receipt.') : fail('There is no sound receipt.'),
    },
    tools: [toolFor(errand)],
    grants: [{ tool: errand.tool }],
    faults: [fault],
    allowance: USUAL_ALLOWANCE,
    world: { value, ...(errand.ages && { timestamp: instant(now - age) }) },
    opening: { tool: errand.tool, arguments: { about: flaw === 'wrong-call' ? other : about } },
  };
}
