import { send } from '../../../src/core/runtime/call.ts';
import { begin } from '../../../src/core/runtime/state.ts';
import { labScenario } from '../../../src/core/worlds/lab/scenario.ts';

/** Sends calls, given as objects or as text, and returns what `writeWire` takes. */
export function play(scenario, calls) {
  let state = begin(scenario);
  for (const call of calls) state = send(state, typeof call === 'string' ? call : JSON.stringify(call)).state;
  return { task: scenario.task.text, tools: scenario.tools, attempts: state.attempts };
}

export const multiply = { tool: 'calculator', arguments: { operation: 'multiply', a: 347, b: 28 } };

/** The opening call, the same again, and then the task's own sum to the other calculator. */
export function labHistory(preset) {
  const scenario = labScenario({ preset });
  return play(scenario, [scenario.opening, scenario.opening, { ...multiply, tool: 'backup_calculator' }]);
}

export const oddHistory = play(labScenario({}), [
  '{"tool":"calculator","arguments":{"a":3',
  { ...multiply, arguments: JSON.stringify(multiply.arguments) },
  { ...multiply, tool: '<abacus>' },
]);
