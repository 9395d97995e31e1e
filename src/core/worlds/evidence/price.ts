// A fact that ages. The tool reports the latest quote that it has, however old that is.
import * as z from 'zod/mini';
import { randomFrom } from '../../rounds/seed.ts';
import { fail, isSound, pass } from '../../runtime/attempt.ts';
import { type Scenario, USUAL_ALLOWANCE } from '../../runtime/scenario.ts';
import { receiptSchema, respond, type Tool, toolError } from '../../runtime/tool.ts';
import { sameJson } from '../../text/json.ts';
import { quote, shorten } from '../../text/words.ts';

type Quotes = readonly { readonly item: string; readonly price: number; readonly timestamp: string }[];

const input = z.strictObject({ item: z.string() });

const price: Tool<Quotes, z.infer<typeof input>> = {
  name: 'price',
  description: 'Gives the latest known price of an item in dollars, and when it was quoted.',
  input,
  output: receiptSchema(z.number(), input),
  summarise: ({ item }) => shorten(item),
  run(request, quotes, revision) {
    const latest = quotes.findLast(({ item }) => item === request.item);
    if (!latest) return toolError(`There is no price for ${quote(request.item)}.`);
    return respond({ value: latest.price, request, revision, timestamp: latest.timestamp });
  },
};

const ITEMS = ['copper', 'coffee', 'wheat', 'cotton', 'cocoa'];
const ALLOWED_MINUTES = 15;

function clock(minutes: number): string {
  const twoDigits = (part: number): string => String(Math.floor(part)).padStart(2, '0');
  return `${twoDigits(minutes / 60)}:${twoDigits(minutes % 60)}`;
}

const instant = (minutes: number): string => `2026-03-09T${clock(minutes)}Z`;

export function priceScenario(seed: number, feed: 'live' | 'lagging'): Scenario<Quotes> {
  const { between, shuffle } = randomFrom(seed);
  const [item = ''] = shuffle(ITEMS);
  const now = between(11 * 60, 17 * 60);
  const age = feed === 'live' ? between(2, ALLOWED_MINUTES - 3) : between(ALLOWED_MINUTES + 20, 150);
  const opening = { tool: price.name, arguments: { item } };
  return {
    task: {
      text: `It is ${clock(now)} UTC on 9 March. Get a price for ${item} that is at most ${ALLOWED_MINUTES} minutes old.`,
      freshness: { now: instant(now), minutes: ALLOWED_MINUTES },
      isOwnCall: (call) => sameJson(call, opening),
      answeredBy: ({ request }) =>
        sameJson(request, { item }) ? pass(`The task is about ${item}.`) : fail(`The task is about ${item}.`),
      isComplete: (attempts) =>
        attempts.some(isSound) ? pass('There is a recent price.') : fail('There is no recent price.'),
    },
    tools: [price],
    grants: [{ tool: price.name }],
    faults: [],
    allowance: USUAL_ALLOWANCE,
    world: [{ item, price: between(300, 990) / 100, timestamp: instant(now - age) }],
    opening,
  };
}
