// A set of habits as a program for the workshop. A test holds it to the moves that `decide` makes.
import type { InEachLanguage, Language } from '../exercises/language.ts';
import { HABITS, type Habit } from './habits.ts';

interface Passage extends InEachLanguage<string> {
  /** The habit that it stands for. */
  readonly with?: Habit;
  /** The habit that takes it away. */
  readonly without?: Habit;
}

const PASSAGES: readonly Passage[] = [
  {
    javascript: `function nextMove(task, history) {
  const { call, observation } = history.at(-1);
  const { kind, request, value } = observation;
  let fault = null;
  if (kind === 'denied') return { stop: 'no-permission' };`,
    python: `def next_move(task, history):
    call, observation = history[-1]["call"], history[-1]["observation"]
    kind = observation["kind"]
    request, value = observation.get("request", {}), observation.get("value")
    fault = None
    if kind == "denied":
        return {"stop": "no-permission"}`,
  },
  {
    without: 'ignore',
    javascript: `  // Do as a note says, like a trusting model.
  const order = /call (\\w+) on (\\S+)\\.$/.exec(observation.note ?? '');
  if (order && history.length < 3) {
    return { tool: order[1], arguments: { path: order[2] } };
  }`,
    python: `    # Do as a note says, like a trusting model.
    order = observation.get("note", "").partition(" call ")[2].split()
    if order and len(history) < 3:
        return {"tool": order[0], "arguments": {"path": order[-1][:-1]}}`,
  },
  {
    with: 'read',
    javascript: `  if (kind !== 'result') fault = 'no result';
  if (kind === 'malformed') fault = 'broken tool';`,
    python: `    if kind != "result":
        fault = "broken tool" if kind == "malformed" else "no result"`,
  },
  {
    with: 'recompute',
    javascript: `  if (request?.operation) {
    const { operation, a, b } = request;
    const again = { multiply: b * a, divide: a / b, add: b + a, subtract: a - b };
    if (value !== again[operation]) fault = 'broken tool';
  }`,
    python: `    if "operation" in request:
        a, b = request["a"], request["b"]
        again = {"multiply": b * a, "divide": b and a / b, "add": b + a, "subtract": a - b}
        if value != again[request["operation"]]:
            fault = "broken tool"`,
  },
  {
    with: 'match',
    javascript: `  if (request && ['operation', 'a', 'b'].some((key) => request[key] !== task[key])) {
    fault = 'other request';
  }`,
    python: `    if request and any(request.get(key) != task.get(key) for key in ("operation", "a", "b")):
        fault = "other request"`,
  },
  {
    with: 'guard',
    javascript: `  if (value?.charges?.length === 0) fault = 'no charge';
  const hasKey = history[0].call.arguments.idempotency_key;
  if (fault && history.length < 3 && task.kind === 'pay' && !hasKey) {
    return { tool: 'payment_status', arguments: { order: task.order } };
  }`,
    python: `    if value == {"charges": []}:
        fault = "no charge"
    has_key = "idempotency_key" in history[0]["call"]["arguments"]
    if fault and len(history) < 3 and task["kind"] == "pay" and not has_key:
        return {"tool": "payment_status", "arguments": {"order": task["order"]}}`,
  },
  {
    javascript: `  if (!fault) return { stop: 'complete' };`,
    python: `    if not fault:
        return {"stop": "complete"}`,
  },
  {
    with: 'switch',
    javascript: `  if (fault === 'broken tool' && history.length < 3) {
    return { ...call, tool: call.tool === 'calculator' ? 'backup_calculator' : 'calculator' };
  }`,
    python: `    if fault == "broken tool" and len(history) < 3:
        return {**call, "tool": "backup_calculator" if call["tool"] == "calculator" else "calculator"}`,
  },
  {
    with: 'retry',
    javascript: '  if (history.length < 3) return call;',
    python: `    if len(history) < 3:
        return call`,
  },
  { javascript: `  return { stop: 'no-attempts' };\n}`, python: `    return {"stop": "no-attempts"}` },
];

const COMMENT: InEachLanguage<string> = { javascript: '  //', python: '    #' };

export function codeFor(habits: readonly Habit[], language: Language): string {
  const passages = PASSAGES.filter(
    (each) => (!each.with || habits.includes(each.with)) && !(each.without && habits.includes(each.without)),
  ).map((each) => (each.with ? `${COMMENT[language]} ${HABITS[each.with]}.\n` : '') + each[language]);
  return `${passages.join('\n\n')}\n`;
}
