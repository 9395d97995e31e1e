/** Why a reader's code was ended before it finished. */
export type Cause = 'time' | 'output' | 'memory' | 'recursion' | 'stopped' | 'crash';

export interface Halt {
  readonly kind: 'halt';
  readonly cause: Cause;
  readonly message: string;
  /** The engine cannot be trusted with another run, and has to be replaced. */
  readonly spent: boolean;
}

export const LIMITS = {
  /** The engine interrupts the code itself, and can say where it had got to. */
  interruptAfterMs: 2000,
  /** Code that cannot be interrupted (a native call, a swallowed interrupt) loses its worker. */
  terminateAfterMs: 3500,
  printedCharacters: 20_000,
  pythonMegabytes: 128,
  javascriptMegabytes: 64,
} as const;

const MESSAGES: Record<Cause, string> = {
  time: `Timed out: the code did not finish in the ${LIMITS.interruptAfterMs / 1000} seconds that it is allowed. Look for a loop that never ends.`,
  output: `Too much output: the code printed more than ${LIMITS.printedCharacters / 1000},000 characters. Look for printing inside a loop that never ends.`,
  memory:
    'Too much memory: the code was ended before it could take any more. Look for something that keeps growing.',
  recursion: 'Runaway recursion: the call stack overflowed. Look for a function that keeps calling itself.',
  stopped: 'You stopped this run before it finished.',
  crash: 'The code brought its interpreter down. The next run gets a new one.',
};

export function halt(cause: Cause, spent: boolean, detail = ''): Halt {
  return { kind: 'halt', cause, spent, message: `${MESSAGES[cause]}\n\n${detail}`.trim() };
}

/** The halt for an exception that escaped from an engine's WebAssembly. */
export function haltAfterCrash(error: unknown): Halt {
  const text = error instanceof Error ? error.message : String(error);
  return /call stack|too much recursion/i.test(text) ? halt('recursion', true) : halt('crash', true, text);
}

/** Enough of a flood of output to recognise it by. */
export function opening(printed: string): string {
  return printed.slice(0, 400).split('\n', 5).join('\n');
}
