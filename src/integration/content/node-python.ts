import { readFileSync } from 'node:fs';
import { createInterpreter, type Harness, type Interpreter } from '../../engines/python/interpreter.ts';

const readPython = (name: string): string =>
  readFileSync(new URL(`../../engines/python/${name}`, import.meta.url), 'utf8');

export function readHarness(): Harness {
  return { debugging: readPython('harness.py'), exercise: readPython('exercise.py') };
}

/** The page's own interpreter, under Node. It has no sandbox, so it is only for the course's own code. */
export async function startPython(): Promise<Interpreter> {
  const { loadPyodide } = await import('pyodide');
  return createInterpreter(await loadPyodide(), readHarness());
}
