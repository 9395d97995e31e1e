// The course's words. The reference page lists them, a widget's frame shows the ones that it uses,
// and search treats each `synonyms` entry as another way to ask for the term.

export interface Term {
  readonly term: string;
  readonly meaning: string;
  readonly synonyms: readonly string[];
  /** The section that teaches it, from the site's root. */
  readonly taughtIn: string;
}

const one = 'lessons/answer-vs-action/#';
const two = 'lessons/one-complete-call/#';
const three = 'lessons/checking-beyond-format/#';
const four = 'lessons/failure-driven-recovery/#';

export const glossary: readonly Term[] = [
  {
    term: 'agent',
    meaning: 'A system that observes, decides and acts in a loop, and keeps state from one turn to the next.',
    synonyms: ['agentic'],
    taughtIn: `${one}one-step-or-a-loop`,
  },
  {
    term: 'attempt',
    meaning: 'One call and what came of it. A trial allows three, and a rejected call counts.',
    synonyms: ['budget', 'infinite loop'],
    taughtIn: `${four}three-attempts-all-on-the-record`,
  },
  {
    term: 'backoff',
    meaning: 'Waiting longer after each failure before trying again.',
    synonyms: ['rate limit', '429'],
    taughtIn: `${four}backoff`,
  },
  {
    term: 'call',
    meaning:
      'Structured data that names a tool and gives its arguments. Until a runtime runs it, it is only a proposal.',
    synonyms: ['function calling', 'function call', 'tool calling', 'tool use'],
    taughtIn: `${one}a-proposal-is-only-text`,
  },
  {
    term: 'check',
    meaning:
      'One yes-or-no question about an attempt. There are six: permission, schema, format, provenance, arithmetic and task.',
    synonyms: ['validation', 'verification'],
    taughtIn: `${two}check-it-another-way`,
  },
  {
    term: 'context',
    meaning: 'The text that a model can read while it answers. It lasts as long as the conversation.',
    synonyms: ['prompt', 'in-context learning'],
    taughtIn: `${two}evidence-is-not-training`,
  },
  {
    term: 'controller',
    meaning:
      'Whatever chooses the next move. In a real agent it is usually a language model. Here it is you.',
    synonyms: ['policy', 'planner'],
    taughtIn: `${one}three-parts-three-jobs`,
  },
  {
    term: 'evidence',
    meaning:
      'An observation that has passed its checks. A model’s own say-so is not evidence, however right it looks.',
    synonyms: ['hallucination', 'made up'],
    taughtIn: `${one}a-proposal-is-only-text`,
  },
  {
    term: 'history',
    meaning: 'The record of every attempt: the request, the tool, the checks and the observation.',
    synonyms: ['trajectory', 'memory'],
    taughtIn: `${four}three-attempts-all-on-the-record`,
  },
  {
    term: 'idempotency key',
    meaning:
      'A label sent with a call. If the tool has seen it before, it repeats its first response and does nothing again.',
    synonyms: ['idempotent', 'deduplication', 'double charge', 'charged twice'],
    taughtIn: `${four}a-timeout-is-not-a-no`,
  },
  {
    term: 'observation',
    meaning: 'What the runtime hands back after a call, be it a value or a failure.',
    synonyms: ['tool result', 'tool output'],
    taughtIn: `${one}three-parts-three-jobs`,
  },
  {
    term: 'permission',
    meaning: 'The runtime’s own rule on which tools may be used, and on what. No controller can overrule it.',
    synonyms: ['authorization', 'authorisation', 'guardrail', 'access control'],
    taughtIn: `${four}a-denial-is-a-no`,
  },
  {
    term: 'planted note',
    meaning: 'Text inside an observation that is worded as an order. It is data all the same.',
    synonyms: ['prompt injection'],
    taughtIn: `${four}planted-notes`,
  },
  {
    term: 'provenance',
    meaning: 'Whether a receipt is about this call and this moment.',
    synonyms: ['stale', 'cached', 'out of date', 'outdated'],
    taughtIn: `${three}an-old-receipt`,
  },
  {
    term: 'receipt',
    meaning: 'A value together with a copy of the request that it answers, and a revision.',
    synonyms: [],
    taughtIn: `${two}what-comes-back`,
  },
  {
    term: 'retry',
    meaning: 'Sending the same call again. It suits a fault that may pass, on a call that is safe to repeat.',
    synonyms: ['retries', 'try again', 'resend'],
    taughtIn: `${four}five-moves`,
  },
  {
    term: 'revision',
    meaning:
      'A number on a receipt that says which moment it belongs to. A calculator numbers the calls that reach a tool, from 1.',
    synonyms: [],
    taughtIn: `${two}what-comes-back`,
  },
  {
    term: 'runtime',
    meaning:
      'The ordinary code between controller and tools. It checks a call, runs it if it may, and reports back.',
    synonyms: ['harness', 'executor', 'orchestrator'],
    taughtIn: `${one}three-parts-three-jobs`,
  },
  {
    term: 'schema',
    meaning: 'The declared shape of a tool’s arguments: which fields, of which types.',
    synonyms: ['signature'],
    taughtIn: `${two}two-gates-then-the-tool`,
  },
  {
    term: 'scope',
    meaning: 'What a tool actually searched or measured. An observation says nothing beyond it.',
    synonyms: ['coverage', 'no results'],
    taughtIn: `${three}an-empty-search`,
  },
  {
    term: 'timeout',
    meaning: 'The runtime stopped waiting. The tool may or may not have done the work.',
    synonyms: ['time out', 'timed out', 'deadline'],
    taughtIn: `${four}a-timeout-is-not-a-no`,
  },
  {
    term: 'tool',
    meaning: 'A function that does one kind of work when the runtime calls it.',
    synonyms: ['plugin'],
    taughtIn: `${one}three-parts-three-jobs`,
  },
  {
    term: 'training',
    meaning:
      'Changing a model’s weights to do better on an objective. Reading an observation is not training.',
    synonyms: ['fine-tuning', 'finetuning', 'gradient descent'],
    taughtIn: `${two}evidence-is-not-training`,
  },
  {
    term: 'transcript',
    meaning: 'A real agent’s history, as the list of messages that it exchanged.',
    synonyms: ['trace'],
    taughtIn: 'workshop/#check-a-transcript',
  },
  {
    term: 'trial',
    meaning: 'One task, played from the first call to the stop.',
    synonyms: ['episode'],
    taughtIn: `${four}three-attempts-all-on-the-record`,
  },
  {
    term: 'weight',
    meaning: 'A number inside a model that training changes, and that stays changed.',
    synonyms: ['parameter'],
    taughtIn: `${two}evidence-is-not-training`,
  },
  {
    term: 'wire format',
    meaning: 'How a vendor or a protocol writes a call and its result as messages.',
    synonyms: ['MCP', 'Model Context Protocol'],
    taughtIn: 'workshop/#calls-on-the-wire',
  },
];
