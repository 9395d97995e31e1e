import type { PyodideAPI } from 'pyodide';
import type { SourceFiles, TestRun } from '../../core/debugging/tools.ts';
import { grade, type Job } from '../../core/exercises/job.ts';
import { CURLY_QUOTES } from '../curly-quotes.ts';
import type { Graded } from '../graded.ts';
import { type Halt, halt, haltAfterCrash, LIMITS, opening, Runaway } from '../halt.ts';
import { startMeter } from '../meter.ts';
import { watchFiles } from './files.ts';
import { type Checkpoint, installExercises } from './realm.ts';

export type PythonJob =
  | { readonly files: SourceFiles; readonly test?: string | undefined }
  | { readonly files: SourceFiles; readonly expression: string }
  | { readonly files: SourceFiles; readonly setUp: string; readonly calls: readonly string[] };

type HarnessAnswer = { readonly output: string } & (
  | { readonly kind: 'tests'; readonly tests: TestRun['tests'] }
  | { readonly kind: 'value' | 'exception' }
);

export type PythonReply = HarnessAnswer & { readonly printed: string; readonly spent: boolean };

export interface Interpreter {
  (job: Job): Graded | Halt;
  (job: PythonJob): PythonReply | Halt;
}

/** The texts of harness.py and exercise.py. */
export interface Harness {
  readonly debugging: string;
  readonly exercise: string;
}

/** As much of Pyodide's module as is used here. Its types leave it out. */
interface Emscripten {
  readonly memory: WebAssembly.Memory;
  _emscripten_stack_get_end(): number;
  _emscripten_stack_get_current(): number;
  _sbrk(more: number): number;
}

const SIGINT = 2;
/** Code that has grown by this much when its steps are used up was on its way to the memory limit. */
const RUNAWAY_GROWTH = 16 * 2 ** 20;
const PAGE_BYTES = 65_536;
const MEMORY_LIMIT = LIMITS.pythonMegabytes * 2 ** 20;
/** Room past the limit for Python to say where the code had got to. */
const MEMORY_RESERVE = 64 * 2 ** 20;

/**
 * Puts limits round a Pyodide. Every job starts from the same copy of its memory and the same files, as if in
 * a new process, so neither an old module nor a patch to `unittest` can reach from one run into the next.
 */
export function createInterpreter(
  pyodide: PyodideAPI,
  harness: Harness,
  onProgress: () => void = () => {},
): Interpreter {
  const run: (job: string) => string = pyodide.runPython(harness.debugging, { filename: '<harness>' });
  const programFor = installExercises(pyodide, harness.exercise, onProgress);
  const emscripten = (pyodide as unknown as { _module: Emscripten })._module;
  const { memory } = emscripten;
  const decoder = new TextDecoder();
  let meter = startMeter(LIMITS.pythonPolls);
  let interrupted = false;
  let sizeBefore = 0;

  function fits(bytes: number): boolean {
    if (bytes > MEMORY_LIMIT) meter.exceed('memory');
    return bytes <= MEMORY_LIMIT;
  }
  const files = watchFiles(pyodide, (bytes) => fits(memory.buffer.byteLength + bytes));
  const grow = memory.grow.bind(memory);
  memory.grow = (pages: number): number => {
    const size = memory.buffer.byteLength + pages * PAGE_BYTES + files.bytes();
    if (!fits(size) && size > MEMORY_LIMIT + MEMORY_RESERVE) throw new RangeError('Out of memory');
    return grow(pages);
  };

  function write(bytes: Uint8Array): number {
    meter.print(decoder.decode(bytes, { stream: true }));
    return bytes.length;
  }
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  pyodide.setStdin({ stdin: () => null });

  function pendingSignal(): number {
    meter.poll(() => (memory.buffer.byteLength > sizeBefore + RUNAWAY_GROWTH ? 'memory' : 'time'));
    if (!meter.cause || interrupted) return 0;
    interrupted = true;
    return SIGINT;
  }
  // Python polls this cell. Shared memory needs headers that a static host cannot send; a getter does not.
  pyodide.setInterruptBuffer(Object.defineProperty([], 0, { get: pendingSignal, set() {} }) as never);
  const checkpoint: Checkpoint = () => {
    // Half of the memory is stack that is not in use, or lies past the end of the heap.
    const parts = [
      [0, emscripten._emscripten_stack_get_end()],
      [emscripten._emscripten_stack_get_current(), emscripten._sbrk(0)],
    ].map(([from, to]) => [new Uint8Array(memory.buffer).slice(from, to), from] as const);
    return () => {
      for (const [bytes, from] of parts) new Uint8Array(memory.buffer).set(bytes, from);
      files.clear();
    };
  };
  const startAfresh = checkpoint();

  function debug(job: PythonJob): PythonReply | Halt {
    const answer: HarnessAnswer = JSON.parse(run(JSON.stringify(job)));
    const printed = meter.takePrinted();
    const cause =
      !('calls' in job) && /invalid character '[‘’‚“”„]'/.test(answer.output) ? `\n${CURLY_QUOTES}` : '';
    if (!meter.cause) return { ...answer, output: answer.output + cause, printed, spent: false };
    const detail = [
      answer.kind === 'exception' && answer.output && `It had got to:\n${answer.output}`,
      printed && `It began by printing:\n${opening(printed)}`,
    ];
    return halt(meter.cause, false, detail.filter(Boolean).join('\n\n'));
  }

  function answer(job: Job | PythonJob): Graded | PythonReply | Halt {
    try {
      if (!('exercise' in job)) return debug(job);
      return { kind: 'graded', score: grade(programFor(job, meter, checkpoint), job), spent: false };
    } catch (error) {
      return meter.cause && !(error instanceof Runaway) ? halt(meter.cause, true) : haltAfterCrash(error);
    }
  }

  return ((job: Job | PythonJob) => {
    startAfresh();
    meter = startMeter(LIMITS.pythonPolls);
    interrupted = false;
    sizeBefore = memory.buffer.byteLength;
    const reply = answer(job);
    // WebAssembly memory never shrinks, so only a new worker gives it back.
    return { ...reply, spent: !files.clear() || reply.spent || meter.cause === 'memory' };
  }) as Interpreter;
}
