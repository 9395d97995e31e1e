// The agent: observe, decide, act, and observe again.
import { check } from './checks.js';
import { History } from './history.js';
import { definitionOf } from './tools.js';

async function attempt(task, call, runtime) {
  const { name, arguments: text } = call.function;
  const observation = await runtime.handle(name, text);
  const isCheckable = observation.kind === 'result' && name === 'calculator';
  return {
    call,
    observation,
    checks: isCheckable ? check(task, JSON.parse(text), observation.response) : {},
  };
}

/** Read from the history. What the model says about its own work does not count. */
function statusOf(history, runtime) {
  if (history.evidence()) return 'complete';
  if (history.attempts.at(-1)?.observation.kind === 'denied') return 'no-permission';
  return runtime.attemptsLeft === 0 ? 'no-attempts' : 'no-evidence';
}

export async function runAgent(task, model, runtime) {
  const definitions = runtime.tools.map(definitionOf);
  const history = new History(
    `Use the calculator to ${task.operation} these numbers: a = ${task.a}, b = ${task.b}.`,
  );
  let fault;
  while (true) {
    let message;
    try {
      message = await model(history.messages, definitions);
    } catch (error) {
      // The history so far is still true, and an action in it may have happened.
      fault = error.message;
      break;
    }
    history.addMessage(message);
    const calls = message.tool_calls ?? [];
    for (const call of calls) history.addAttempt(await attempt(task, call, runtime));
    if (calls.length === 0 || history.attempts.at(-1).observation.kind === 'closed') break;
  }

  return {
    status: statusOf(history, runtime),
    value: history.evidence()?.observation.response.value,
    fault,
    history,
    transcript: history.transcript(definitions),
  };
}
