import { readFileSync } from 'node:fs';
import { markTrial } from '../../../src/core/rounds/mark.ts';
import { replay } from '../../../src/core/runtime/moves.ts';
import { casesOf } from '../../../src/core/scenario/play/cases.ts';

export const textOf = (name) => readFileSync(`content/scenarios/${name}.json`, 'utf8');
export const fileOf = (name) => JSON.parse(textOf(name));
export const frozen = JSON.parse(readFileSync('test/core/scenario/fixtures/format-1.json', 'utf8'));

/** The whole scenarios that docs/scenarios.md prints. */
export const documented = [
  ...readFileSync('docs/scenarios.md', 'utf8').matchAll(/```json\n(\{.*?)```/gs),
].map(([, text]) => text);

/** A copy of one of the course's files, after `change` has had its way. */
export function changed(name, change) {
  const file = fileOf(name);
  change(file);
  return file;
}

/** Sends the case's opening call and then these, each a `[tool, arguments]`, and stops. */
export function playCase(file, title, calls, stop) {
  const { scenario } = casesOf(file).find((each) => each.title === title);
  const sent = [scenario.opening, ...calls.map(([tool, given = {}]) => ({ tool, arguments: given }))];
  const state = replay(scenario, [...sent.map((call) => ({ call: JSON.stringify(call) })), { stop }]);
  return { ...markTrial(state), state };
}
