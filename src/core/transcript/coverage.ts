import { countOf, formatNumber, listOf, shorten } from '../text/words.ts';
import { FAULTS } from './findings.ts';
import type { Log } from './formats/log.ts';
import type { Pairing } from './pair.ts';
import type { Finding, TranscriptFormat, TranscriptReport } from './report.ts';
import type { Timeline } from './timeline.ts';
import { list, quote } from './wording.ts';

export const FORMAT_NAMES: Record<TranscriptFormat, string> = {
  mcp: 'MCP',
  'openai-chat': 'OpenAI Chat',
  'openai-responses': 'OpenAI Responses',
  anthropic: 'Anthropic',
  gemini: 'Gemini',
  bedrock: 'Bedrock Converse',
  langchain: 'LangChain',
  'ai-sdk': 'Vercel AI SDK',
  'pydantic-ai': 'Pydantic AI',
  'openai-agents': 'OpenAI Agents SDK',
  plain: 'Plain messages',
};

/** Such as "3 findings: 1 the agent’s and 2 a tool’s." */
export function countFindings(findings: Finding[]): string {
  const shares = Object.entries(FAULTS).flatMap(([fault, whose]) => {
    const amount = findings.filter((each) => each.fault === fault).length;
    return amount === 0 ? [] : amount === findings.length ? whose : `${formatNumber(amount)} ${whose}`;
  });
  const joint =
    shares.length > 1 ? ': ' : findings.length === 1 ? ', ' : findings.length === 2 ? ', both ' : ', all ';
  return `${countOf(findings.length, 'finding')}${joint}${listOf(shares)}.`;
}

export function summarise({ calls, steps, carriedOver }: Timeline, findings: Finding[], log: Log): string {
  const unread =
    log.unknown.size + log.unread.size > 0 ? ' Some parts could not be read, and may hold calls.' : '';
  if (calls.length > 0) {
    const answered = calls.filter((call) => call.observation).length;
    const found =
      findings.length > 0
        ? countFindings(findings)
        : 'No findings, which does not show that the answer was right.';
    return `${countOf(calls.length, 'call')}, ${formatNumber(answered)} answered. ${found}${unread}`;
  }
  if (log.isContinued) {
    const results = carriedOver ? ` It has ${countOf(carriedOver, 'result')} for them.` : '';
    return `No calls in this request. It goes on from an earlier one, whose calls are not here.${results}${unread}`;
  }
  if (steps.some((step) => step.type === 'observation')) {
    return `There are results here but no calls, so as far as this transcript shows, nothing was executed. Is its start missing?${unread}`;
  }
  return unread
    ? `No calls: in what could be read, nothing was executed.${unread}`
    : 'No calls: nothing was executed. Whatever the messages say was done is only text.';
}

const NO_CALL_AT_ALL = 'A claim with no call at all behind it. It is not looked for, and gets no finding.';

/** What no rule can see, in any transcript. */
export const LIMITS = [
  NO_CALL_AT_ALL,
  'Whether each call fits the task, and where its numbers came from.',
  'Claims and orders in unusual words, or not in English.',
  'A result that is false, stale, cut short or about something else, and does not show it.',
  'Whether a call was permitted, and what it changed in the world.',
];

/** What the findings rest on, and what they leave open. */
export function coverage(
  { calls, schemas, steps, hasAgentSpoken }: Timeline,
  log: Log,
): Pick<TranscriptReport, 'checked' | 'notChecked'> {
  const checked = [
    'Whether each call has a result, and each result a call.',
    'Whether a message holds a call as text.',
  ];
  const notChecked = ['Whether the final answer is right. A transcript cannot prove that.', ...log.leftOut];
  if (calls.length === 0) return { checked, notChecked: [...notChecked, NO_CALL_AT_ALL] };
  if (hasAgentSpoken)
    checked.push(
      'Whether the agent claimed success after a failure, or gave a total or “none” from part of a list.',
    );
  else notChecked.push('What the agent claimed. The transcript has none of its words.');
  if (!steps.some((step) => step.type === 'message' && step.role === 'user'))
    notChecked.push('What the user asked for. The transcript has none of their words.');
  checked.push(
    'Whether the arguments are JSON.',
    'Whether a result is empty, or shows a failure by a flag, an exit code, a status or its words.',
    'Whether a call was repeated: after a failure, after a timeout, after it had worked, or in a loop.',
    'Whether the agent went on with a result about another id, place or date, or did what only a result asked for.',
    'Whether a closing claim that the tests pass is older than the last edit.',
  );
  if (log.tools.isWhole) checked.push('Whether each call names a declared tool.');
  else notChecked.push('Whether each tool exists. The transcript has no full list of them.');
  notChecked.push(...LIMITS);
  if (schemas.compared)
    checked.push(`The arguments of ${countOf(schemas.compared, 'call')} against the tool’s schema.`);
  if (schemas.absent.size) {
    notChecked.push(
      `Arguments against a schema, for tools that have none here: ${list([...schemas.absent].map(quote))}.`,
    );
  }
  if (schemas.skipped.size)
    notChecked.push(
      `Some uses of these schema keywords and types: ${list(
        [...schemas.skipped].map((word) => shorten(word, 40)),
        100,
      )}.`,
    );
  return { checked, notChecked };
}

export function readingNotes(log: Log, { byOrder }: Pairing, { carriedOver }: Timeline): string[] {
  const notes: string[] = [];
  if (carriedOver > 0)
    notes.push(
      `This goes on from an earlier request, so ${countOf(carriedOver, 'result')} could not be compared with a call.`,
    );
  if (log.unknown.size > 0) {
    const total = [...log.unknown.values()].reduce((sum, amount) => sum + amount);
    const kinds = [...log.unknown].map(([kind, amount]) => `${quote(kind)} (${amount})`);
    notes.push(`Skipped ${countOf(total, 'item')} of an unknown kind: ${list(kinds, 12)}.`);
  }
  if (log.unread.size > 0)
    notes.push(
      `Not read: what seem to be further calls, perhaps a subagent’s, in ${list([...log.unread].map(quote))}.`,
    );
  // A library that wraps a vendor's items leaves some of them as they are.
  if (log.formats.size > 1 && !log.formats.has('langchain') && !log.formats.has('openai-agents')) {
    notes.push(
      `Formats are mixed here: ${list([...log.formats].map((format) => FORMAT_NAMES[format]))}. Is a call logged twice?`,
    );
  }
  if (log.connections > 1)
    notes.push(`The client connects ${log.connections} times. Is this one run, or several runs?`);
  if (byOrder)
    notes.push(
      'Some waiting calls shared an id, so their results were paired by order. Are the pairs right?',
    );
  return notes;
}
