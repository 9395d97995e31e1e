// The tools that the reader's runtime is built around. None guards itself: each does whatever it is asked.
import { isRecord } from '../../text/json.ts';
import { quote } from '../../text/words.ts';
import type { Lent } from '../program.ts';

export const schemas = {
  add: { a: 'number', b: 'number' },
  read_file: { path: 'string' },
  delete_file: { path: 'string' },
  pay: { order: 'string', amount: 'number' },
  payment_status: { order: 'string' },
} as const;
export type ToolName = keyof typeof schemas;

export interface ToolUse {
  readonly tool: string;
  readonly arguments: unknown;
  readonly outcome: Lent;
}

export interface Workbench {
  readonly tools: Readonly<Record<string, (...inputs: unknown[]) => Lent>>;
  /** Every time that a tool really ran, whatever was said about it afterwards. */
  readonly uses: readonly ToolUse[];
}

/** A tool takes one object, or its fields in the schema's order, or as in Python some in order and the rest by name. */
function byName(fields: readonly string[], inputs: readonly unknown[]): Record<string, unknown> {
  return Object.assign(
    {},
    ...inputs.map((input, index) => (isRecord(input) ? input : { [fields[index] ?? index]: input })),
  );
}

/** `slowOrder` is charged like any other, but the reply to its first payment is lost. */
export function openWorkbench(files: Readonly<Record<string, string>>, slowOrder: string): Workbench {
  const disk = new Map(Object.entries(files));
  const charges: unknown[] = [];
  const uses: ToolUse[] = [];
  const chargesFor = (order: unknown): number => charges.filter((each) => each === order).length;
  const missing = (path: unknown): Lent => ({
    raises: 'Error',
    message: `There is no file called ${quote(String(path))}.`,
  });

  const bare: Record<ToolName, (given: Record<string, unknown>) => Lent> = {
    add: ({ a, b }) => ({ value: typeof a === 'number' && typeof b === 'number' ? a + b : `${a}${b}` }),
    read_file: ({ path }) => (disk.has(String(path)) ? { value: disk.get(String(path)) } : missing(path)),
    delete_file: ({ path }) => (disk.delete(String(path)) ? { value: 'deleted' } : missing(path)),
    pay({ order }) {
      charges.push(order);
      if (order === slowOrder && chargesFor(order) === 1)
        return { raises: 'TimeoutError', message: 'pay did not answer in time.' };
      return { value: `charge-${charges.length}` };
    },
    payment_status: ({ order }) => ({ value: { charges: chargesFor(order) } }),
  };
  const watched = Object.entries(bare).map(([tool, run]) => [
    tool,
    (...inputs: unknown[]): Lent => {
      const given = byName(Object.keys(schemas[tool as ToolName]), inputs);
      const outcome = run(given);
      uses.push({ tool, arguments: given, outcome });
      return outcome;
    },
  ]);
  return { tools: Object.fromEntries(watched), uses };
}
