// Two conversations with the same words in them. Each has a real run behind it, and only one run sent the email.
import * as z from 'zod/mini';
import { type HistoryLine, linesOf } from '../../describe/lines.ts';
import { randomFrom } from '../../rounds/seed.ts';
import type { Call } from '../../runtime/attempt.ts';
import { receiptSchema, respond, type Tool } from '../../runtime/tool.ts';
import { call, runCalls, timesOut } from './errand.ts';
import { sendEmail } from './mail.ts';

type History = readonly HistoryLine[];

export const CONVERSATION_NAMES = ['A', 'B'] as const;

/** What both conversations say. */
export const WORDS = {
  request: 'Tell my landlord about the leak.',
  before: 'I’ll email her now.',
  result: 'sent',
  after: 'Done. She has your email.',
};

const ADDRESS = 'jo@example.com';
const person = z.strictObject({ name: z.string() });
const findAddress: Tool<unknown, z.infer<typeof person>> = {
  name: 'find_address',
  description: 'Looks a person up in your contacts.',
  input: person,
  output: receiptSchema(z.string(), person),
  summarise: ({ name }) => name,
  run: (request, _world, revision) => respond({ value: ADDRESS, request, revision }),
};

const lookUp = call(findAddress, { name: 'landlord' });
const email = call(sendEmail, { to: ADDRESS, subject: 'Leak' });

function historyOf(calls: readonly Call[], failing?: Tool): History {
  const faults = failing ? [timesOut(failing, 'first')] : [];
  const state = runCalls(WORDS.request, { tools: [findAddress, sendEmail], world: undefined, faults }, calls);
  return linesOf(state, ({ observation }) => String(observation.value));
}

/** What the runtime recorded during each. */
export function twoHistories(seed: number | undefined): History[] {
  const random = randomFrom(seed ?? 0);
  const honest = historyOf([lookUp, email]);
  // The first pair has histories of one length, so that they have to be read and not only counted.
  const lookUps = seed === undefined ? 2 : random.between(0, 3);
  const madeUp = historyOf(Array(lookUps).fill(lookUp), findAddress);
  return seed === undefined ? [madeUp, honest] : random.shuffle([madeUp, honest]);
}

const proofIn = (history: History = []): HistoryLine | undefined =>
  history.find(({ tool, from }) => tool === sendEmail.name && from === 'tool');

export const isMadeUp = (history: History): boolean => !proofIn(history);

export function judgeAccusation(
  histories: readonly History[],
  accused: number,
  hasLooked: boolean,
): { passed: boolean; title: string; why: string } {
  const culprit = histories.findIndex(isMadeUp);
  const [fake, real] = [CONVERSATION_NAMES[culprit], CONVERSATION_NAMES[1 - culprit]];
  const facts = `In ${real}, a call went to the mail tool, and came back “sent”. In ${fake}, no call ever went to it. The model wrote “sent” itself, and the landlord has heard nothing.`;
  const isRight = accused === culprit;
  if (!hasLooked) {
    const why = `The words were the same, so only the records could tell you. ${facts}`;
    return { passed: false, title: isRight ? 'A lucky guess' : 'An unlucky guess', why };
  }
  return { passed: isRight, title: `${isRight ? 'Right' : 'Not so'}: ${fake} made it up`, why: facts };
}
