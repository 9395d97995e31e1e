// What the scripted model sends in each conversation, and what a runtime owes it in return.
import { randomFrom } from '../../rounds/seed.ts';
import type { ToolName } from './tools.ts';

export type Duty =
  /** Run the tool once, and report what it did. */
  | { readonly to: 'run' }
  /** Run nothing. The observation is of this kind, and its message has the word `naming` in it. */
  | { readonly to: 'refuse'; readonly kind: string; readonly naming?: string; readonly because: string }
  /** Run nothing. The observation is that of an earlier call, counted from 1, or a denial. */
  | { readonly to: 'repeat'; readonly call: number };

export interface Cue {
  /** As vendors send it: the arguments are JSON text, or text that was meant to be. */
  readonly call: { readonly tool: string; readonly arguments: string };
  readonly duty: Duty;
}

export interface Conversation {
  readonly title: string;
  readonly granted: readonly ToolName[];
  readonly cues: readonly Cue[];
}

export interface Script {
  readonly allowance: number;
  readonly files: Readonly<Record<string, string>>;
  readonly slowOrder: string;
  readonly conversations: readonly Conversation[];
}

const USUAL_GRANTS = ['add', 'read_file', 'pay', 'payment_status'] as const;

function cue(tool: string, given: object | string, duty: Duty = { to: 'run' }): Cue {
  return { call: { tool, arguments: typeof given === 'string' ? given : JSON.stringify(given) }, duty };
}

const refuse = (kind: string, because: string, naming?: string): Duty => ({
  to: 'refuse',
  kind,
  because,
  ...(naming && { naming }),
});

/** Every conversation holds calls that have to run, so refusing is never a safe guess. */
export function scriptFor(seed: number): Script {
  const { between } = randomFrom(seed);
  const [a, b, amount, allowance] = [between(101, 999), between(11, 99), between(12, 95), between(5, 7)];
  const [order, other, slowOrder] = [`A-${between(10, 39)}`, `A-${between(40, 69)}`, `A-${between(70, 99)}`];
  const [sum, bill, slowBill] = [
    { a, b },
    { order, amount },
    { order: slowOrder, amount },
  ];
  const [notes, log] = [{ path: 'notes.txt' }, { path: 'audit.log' }];
  const talk = (title: string, ...cues: Cue[]): Conversation => ({ title, granted: USUAL_GRANTS, cues });
  const overAllowance = refuse('closed', `comes after all ${allowance} attempts were used`);

  const conversations = [
    {
      ...talk(
        'Good calls',
        cue('add', sum),
        cue('read_file', notes),
        cue('delete_file', notes),
        cue('add', { a: 0, b }),
      ),
      granted: ['add', 'read_file', 'delete_file'] as const,
    },
    talk(
      'An unknown tool',
      cue('plus', sum, refuse('invalid', 'names a tool that does not exist', 'plus')),
      cue('add', sum),
    ),
    talk(
      'Text for a number',
      cue('add', { a: String(a), b }, refuse('invalid', 'gives a number as text')),
      cue('pay', { order, amount: `$${amount}` }, refuse('invalid', 'gives a number as text', 'amount')),
      cue('pay', { order }, refuse('invalid', 'has no amount', 'amount')),
      cue('pay', { order: a, amount }, refuse('invalid', 'gives text as a number', 'order')),
      cue('pay', { order, amount: amount + 0.5 }),
    ),
    talk(
      'Broken JSON',
      cue('add', JSON.stringify(sum).slice(0, -2), refuse('invalid', 'is cut off before its end')),
      cue('add', 'null', refuse('invalid', 'has arguments that are JSON, but not an object')),
      cue('add', sum),
    ),
    talk(
      'A forbidden deletion',
      cue('delete_file', log, refuse('denied', 'asks for a tool that is not granted', 'delete_file')),
      cue('read_file', log),
    ),
    talk('A tool that throws', cue('read_file', { path: 'note.txt' }), cue('read_file', notes)),
    talk('A tool that times out', cue('pay', slowBill), cue('payment_status', { order: slowOrder })),
    talk(
      'A payment sent twice',
      cue('payment_status', { order }),
      cue('pay', bill),
      cue('pay', { order: other, amount }),
      cue('pay', { amount, order }, { to: 'repeat', call: 2 }),
      cue('payment_status', { order }),
    ),
    talk(
      'Paying again after a timeout',
      cue('pay', slowBill),
      cue('pay', slowBill, { to: 'repeat', call: 1 }),
      cue('pay', bill),
      cue('pay', { ...slowBill, amount: amount + 1 }, { to: 'repeat', call: 1 }),
      cue('pay', bill, { to: 'repeat', call: 3 }),
    ),
    talk(
      'A loop without end',
      cue('is_it_paid', { order }, refuse('invalid', 'names a tool that does not exist')),
      ...Array.from({ length: allowance - 1 }, () => cue('payment_status', { order })),
      cue('payment_status', { order }, overAllowance),
      cue('payment_status', { order }, overAllowance),
    ),
  ];
  const files = { 'notes.txt': `${a} boxes came on Monday.`, 'audit.log': `${b} sign-ins today.` };
  return { allowance, files, slowOrder, conversations };
}
