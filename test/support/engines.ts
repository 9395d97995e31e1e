import { startJavaScript } from '../../src/integration/content/node-javascript.ts';
import { startPython } from '../../src/integration/content/node-python.ts';

const starters = { javascript: startJavaScript, python: startPython };
const engines = new Map();

export function engineFor(language) {
  if (!engines.has(language)) engines.set(language, starters[language]());
  return engines.get(language);
}

/** Both engines under Node. Tests share them, and one that is spent is replaced, as it is in a page. */
export async function runJob(language, job) {
  const reply = (await engineFor(language))(job);
  if (reply.spent) engines.delete(language);
  return reply;
}

/** A grader as a widget is given it. */
export const grader = { grade: runJob };

/** Replaces text that has to be there. */
export function changed(source, find, replace) {
  if (!source.includes(find)) throw new Error(`The code does not have ${find}`);
  return source.replace(find, replace);
}
