// The reader's Python as a grader's `Program`. exercise.py is the other half.
import type { PyodideAPI } from 'pyodide';
import type { Mistake } from '../../core/exercises/case.ts';
import type { Job } from '../../core/exercises/job.ts';
import type { Program } from '../../core/exercises/program.ts';
import { withCurlyCause } from '../curly-quotes.ts';
import { type Loan, lend } from '../lending.ts';
import type { Meter } from '../meter.ts';

interface Reply {
  readonly json?: string;
  readonly error?: { readonly message: string; readonly source?: number; readonly line?: number };
}

/** Notes the interpreter's memory and files as they are, and gives a way back to them. */
export type Checkpoint = () => () => void;

export function installExercises(
  pyodide: PyodideAPI,
  harness: string,
  onProgress: () => void,
): (job: Job, meter: Meter, checkpoint: Checkpoint) => Program {
  let current: { readonly loan: Loan; readonly meter: Meter } | undefined;
  const serve = pyodide.runPython(harness, { filename: '<exercise>', globals: pyodide.toPy({}) });
  const answer: (request: string) => string = serve((number: number, inputs: string): string => {
    current?.meter.countLentCall();
    return current && !current.meter.cause ? current.loan.call(number, inputs) : '{}';
  });

  return ({ sources, name }, meter, checkpoint) => {
    function ask(request: object, fatal: boolean): { json: string | undefined } | { mistake: Mistake } {
      const { json, error }: Reply = JSON.parse(answer(JSON.stringify(request)));
      const source = sources[error?.source ?? -1];
      const place = { line: error?.line, cell: source?.cell };
      if (error?.message.startsWith('RecursionError')) meter.exceed('recursion');
      if (error?.message.startsWith('MemoryError')) meter.exceed('memory');
      meter.endIfExceeded(false, place);
      // Written again without Python's spaces, so that a move reads the same in both languages.
      return error
        ? { mistake: withCurlyCause({ message: error.message, ...place, fatal }, source) }
        : { json: json && JSON.stringify(JSON.parse(json)) };
    }
    const texts = sources.map(({ text }) => text);
    // A module or a file outlives a load. Going back takes time, so it is for code that can reach one.
    const canRemember = texts.some((text) => /import|\bopen\b/.test(text));
    if (canRemember) ask({ imports: texts }, true);
    const forget = canRemember ? checkpoint() : undefined;

    return (given, use) => {
      onProgress();
      if (current?.meter === meter) forget?.();
      current = { loan: lend(given), meter };
      const loaded = ask({ sources: texts, given: current.loan.given }, true);
      return use((...inputs) => ({
        ...('mistake' in loaded ? loaded : ask({ name, inputs }, false)),
        printed: meter.takePrinted(),
      }));
    };
  };
}
