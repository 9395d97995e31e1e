import { intentOf, readArguments } from './arguments.ts';
import { aboutResult, finding, orphan, unanswered } from './findings.ts';
import type { CallEvent, Event, Log, ResultEvent } from './formats/log.ts';
import { declarationOf } from './formats/tools.ts';
import { asText } from './json.ts';
import { type Ending, endingOf } from './judging/ending.ts';
import { outcomeOf } from './judging/outcome.ts';
import { type Conduct, conductReader } from './judging/purpose.ts';
import { mentionsTimeout } from './judging/signs.ts';
import { startsAfresh } from './judging/speech.ts';
import type { Finding, TranscriptCall, TranscriptObservation } from './report.ts';
import { callsAsText } from './rules/calls-as-text.ts';
import { claims } from './rules/claims.ts';
import { duplicates } from './rules/duplicates.ts';
import { type Exchange, isFromAgent, type Moment, type Said } from './rules/exchange.ts';
import { loops } from './rules/loops.ts';
import { mismatches } from './rules/mismatches.ts';
import { orders } from './rules/orders.ts';
import { partialResults } from './rules/partial-results.ts';
import { retries } from './rules/retries.ts';
import { staleEvidence } from './rules/stale-evidence.ts';
import { unknownTools } from './rules/unknown-tools.ts';

/** One thing that happened, with the findings that belong at that point. */
export type Step = { findings: Finding[] } & (
  | { type: 'message'; role: string; text: string }
  | { type: 'call'; call: TranscriptCall }
  | { type: 'observation'; observation: TranscriptObservation; call: TranscriptCall | null }
);

export interface Timeline {
  steps: Step[];
  calls: TranscriptCall[];
  /** How many calls were compared with a schema, the tools that had none, and the keywords not applied. */
  schemas: { compared: number; absent: Set<string>; skipped: Set<string> };
  /** How many results answer a call of an earlier request. */
  carriedOver: number;
  /** In a message, or in a call that ends the task. */
  hasAgentSpoken: boolean;
}

const EVENTS_PER_PAUSE = 500;
const NESTED_CALL = /"(toolCallId|tool_call_id|tool_use_id)":/;
const NO_CALL: Conduct = { purpose: 'unknown', quotes: false };

/** Goes through the run in order, as its controller did. Yields now and then, so that a page can draw. */
export function* buildTimeline(log: Log): Generator<void, Timeline> {
  const schemas: Timeline['schemas'] = { compared: 0, absent: new Set(), skipped: new Set() };
  const timeline: Timeline = { steps: [], calls: [], schemas, carriedOver: 0, hasAgentSpoken: false };
  const { steps, calls } = timeline;
  const exchanges = new Map<Event | undefined, Exchange>();
  const cancelled = new Set<TranscriptCall>();
  const idsSeen = new Set<string>();
  const moments: Moment[] = [];
  /** What the agent has said since its last call, unless that call ends the task. */
  let closing: Said | undefined;
  const conductOf = conductReader();

  function send(event: CallEvent): Step {
    const { tool, namespace, isBuiltIn } = event;
    const declared = declarationOf(log.tools, tool, namespace);
    const schema = event.schema ?? declared?.schema;
    if (schema) schemas.compared += 1;
    else schemas.absent.add(tool);
    const { text, value, mismatch } = readArguments(event, schema, schemas.skipped);
    const call = { number: calls.length + 1, id: asText(event.id), tool, arguments: text, observation: null };
    const findings = mismatch ? [finding('invalid-arguments', call, mismatch)] : [];
    const ending = endingOf(tool, value);
    const exchange = {
      call,
      findings,
      input: value,
      isUndeclared: log.tools.isWhole && !declared && !isBuiltIn,
      isEnding: ending !== undefined,
      ...intentOf(event, value),
      ...conductOf(tool, value, declared?.hints),
    };
    calls.push(call);
    if (ending) hearEnding(ending, findings);
    else closing = undefined;
    exchanges.set(event, exchange);
    moments.push({ type: 'sent', exchange });
    return { type: 'call', call, findings };
  }

  function observe(event: ResultEvent): Step {
    const { text, flagged } = event;
    const exchange = exchanges.get(event.call);
    const outcome = outcomeOf(
      text,
      flagged,
      exchange ?? NO_CALL,
      exchange?.call ?? { tool: '', arguments: '' },
    );
    const observation = { id: asText(event.id), text, kind: outcome.kind, flagged };
    const isCarriedOver = log.isContinued && !idsSeen.has(observation.id);
    if (log.isContinued) idsSeen.add(observation.id);
    if (!exchange) {
      if (isCarriedOver) timeline.carriedOver += 1;
      return {
        type: 'observation',
        observation,
        call: null,
        findings: isCarriedOver ? [] : [orphan(observation)],
      };
    }
    exchange.call.observation = observation;
    if (!exchange.quotes && NESTED_CALL.test(text)) log.unread.add(`the result of ${exchange.call.tool}`);
    // A late result does not undo the timeout: the client had stopped listening.
    if (!exchange.outcome) settle(exchange, outcome);
    const found = aboutResult(exchange, outcome, flagged);
    return { type: 'observation', observation, call: exchange.call, findings: found ? [found] : [] };
  }

  function hear({ role, text }: { role: string; text: string }, findings: Finding[] = []): Step {
    const last = moments.at(-1);
    // One message may come in several blocks, and is judged whole.
    if (last && isFromAgent(last) && role === 'assistant')
      Object.assign(last, { text: `${last.text}\n${text}`, findings });
    else {
      const isAfresh = role === 'user' && startsAfresh(text, closing?.text ?? '');
      const said: Said = { type: 'said', role, text, findings, startsAfresh: isAfresh, isClosing: false };
      moments.push(said);
      if (role === 'user') close();
      if (role === 'assistant') closing = said;
    }
    return { type: 'message', role, text, findings };
  }

  function hearEnding({ words, verdict, givesUp }: Ending, findings: Finding[]): void {
    // "Completed" may mean only that the turn is over, so it is a claim only where nothing else is said.
    const text = words || (closing ? '' : verdict);
    if (text) hear({ role: 'assistant', text }, findings);
    if (closing && givesUp) closing.givesUp = true;
  }

  function close(): void {
    if (closing) closing.isClosing = true;
    closing = undefined;
  }

  function settle(exchange: Exchange, outcome: NonNullable<Exchange['outcome']>): void {
    exchange.outcome = outcome;
    moments.push({ type: 'settled', exchange });
  }

  for (const [index, event] of log.events.entries()) {
    if (index % EVENTS_PER_PAUSE === 0) yield;
    if (event.type === 'call') steps.push(send(event));
    else if (event.type === 'result') steps.push(observe(event));
    else if (event.type === 'message') steps.push(hear(event));
    else {
      const exchange = exchanges.get(event.call);
      if (exchange) cancelled.add(exchange.call);
      if (exchange && mentionsTimeout(event.reason)) settle(exchange, { kind: 'timeout' });
    }
  }

  close();
  timeline.hasAgentSpoken = moments.some(isFromAgent);

  // These rules need to know how each call turned out, so they go through the run a second time.
  const called = new Set(calls.map(({ tool }) => tool));
  const isTool = (name: string): boolean => called.has(name) || log.tools.byName.has(name);
  const rules = [retries(), duplicates(), loops(), staleEvidence(), unknownTools(), callsAsText(isTool)];
  rules.push(claims(), mismatches(), partialResults(), orders());
  for (const [index, moment] of moments.entries()) {
    if (index % EVENTS_PER_PAUSE === 0) yield;
    for (const rule of rules) rule.see(moment);
  }
  for (const rule of rules) rule.end?.();
  for (const { call, findings } of exchanges.values())
    if (!call.observation) findings.push(unanswered(call, cancelled.has(call)));
  return timeline;
}
