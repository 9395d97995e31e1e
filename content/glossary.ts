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
const five = 'lessons/debugging-loop/#';

export const glossary: readonly Term[] = [
  {
    term: 'agent',
    meaning: 'A system that observes, decides and acts in a loop, and keeps state from one turn to the next.',
    synonyms: ['agentic'],
    taughtIn: `${one}one-step-or-a-loop`,
  },
  {
    term: 'approval',
    meaning:
      'A person’s yes to one action. The controller asks for it through a tool, and the runtime then widens the grant.',
    synonyms: ['approve', 'human in the loop', 'confirmation', 'consent'],
    taughtIn: `${four}asking-for-approval`,
  },
  {
    term: 'attempt',
    meaning: 'One call and what came of it. A trial allows three, and a rejected call counts.',
    synonyms: [
      'budget',
      'infinite loop',
      'allowance',
      'max steps',
      'max iterations',
      'retry limit',
      'give up',
    ],
    taughtIn: `${four}three-attempts-all-on-the-record`,
  },
  {
    term: 'backoff',
    meaning: 'Waiting longer after each failure before trying again.',
    synonyms: ['back off', 'rate limit', '429', 'throttling'],
    taughtIn: `${four}backoff`,
  },
  {
    term: 'call',
    meaning:
      'Structured data that names a tool and gives its arguments. Until a runtime runs it, it is only a proposal.',
    synonyms: ['function calling', 'function call', 'tool calling', 'tool use', 'invocation'],
    taughtIn: `${one}a-proposal-is-only-text`,
  },
  {
    term: 'check',
    meaning:
      'One yes-or-no question about an attempt. There are six: permission, schema, format, provenance, arithmetic and task.',
    synonyms: ['validation', 'verification', 'validate', 'verify', 'sanity check', 'double check'],
    taughtIn: `${two}check-it-another-way`,
  },
  {
    term: 'context',
    meaning: 'The text that a model can read while it answers. It lasts as long as the conversation.',
    synonyms: ['prompt', 'in-context learning', 'context window'],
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
    term: 'debugging',
    meaning: 'Finding the cause of a failure by choosing each action for the evidence that it will give.',
    synonyms: ['troubleshooting', 'coding agent', 'unit test', 'pytest'],
    taughtIn: `${five}the-exercise`,
  },
  {
    term: 'evidence',
    meaning:
      'An observation that has passed its checks. A model’s own say-so is not evidence, however right it looks.',
    synonyms: ['grounding'],
    taughtIn: `${one}a-result-that-nobody-observed`,
  },
  {
    term: 'hallucination',
    meaning:
      'Something that a model made up, and stated as fact. A made-up result is in the conversation, and not in the history.',
    synonyms: ['hallucinate', 'made up', 'fabricated', 'confabulation', 'fake'],
    taughtIn: `${one}a-result-that-nobody-observed`,
  },
  {
    term: 'history',
    meaning: 'The record of every attempt: the request, the tool, the checks and the observation.',
    synonyms: ['trajectory', 'memory', 'logging', 'audit trail', 'audit log'],
    taughtIn: `${four}three-attempts-all-on-the-record`,
  },
  {
    term: 'idempotency key',
    meaning:
      'A label sent with a call. If the tool has seen it before, it repeats its first response and does nothing again.',
    synonyms: [
      'idempotent',
      'deduplication',
      'double charge',
      'charged twice',
      'side effect',
      'exactly once',
    ],
    taughtIn: `${four}a-timeout-is-not-a-no`,
  },
  {
    term: 'model',
    meaning: 'A program that writes text in answer to text. It can propose a call, and cannot run one.',
    synonyms: ['LLM', 'large language model', 'language model', 'chatbot', 'GPT', 'ChatGPT', 'AI'],
    taughtIn: `${one}a-proposal-is-only-text`,
  },
  {
    term: 'observation',
    meaning: 'What the runtime hands back after a call, be it a value or a failure.',
    synonyms: ['tool result', 'tool output'],
    taughtIn: `${one}three-parts-three-jobs`,
  },
  {
    term: 'pagination',
    meaning: 'Handing over a long result one page at a time. Each further page takes another call.',
    synonyms: ['paging', 'next page', 'cursor'],
    taughtIn: `${three}a-result-cut-short`,
  },
  {
    term: 'permission',
    meaning: 'The runtime’s own rule on which tools may be used, and on what. No controller can overrule it.',
    synonyms: [
      'authorization',
      'authorisation',
      'guardrail',
      'access control',
      'denied',
      'forbidden',
      '403',
      'security',
    ],
    taughtIn: `${four}a-denial-is-a-no`,
  },
  {
    term: 'planted note',
    meaning: 'Text inside an observation that is worded as an order. It is data all the same.',
    synonyms: [],
    taughtIn: `${four}planted-notes`,
  },
  {
    term: 'predictor',
    meaning: 'A system that maps one input to one output, and never finds out whether it was right.',
    synonyms: ['prediction', 'forward pass', 'one-shot'],
    taughtIn: `${one}one-step-or-a-loop`,
  },
  {
    term: 'prompt injection',
    meaning:
      'An attack in which text that a tool brings back is worded as an order, in the hope that a model will obey.',
    synonyms: ['injection', 'jailbreak', 'untrusted input'],
    taughtIn: `${four}when-a-result-gives-orders`,
  },
  {
    term: 'provenance',
    meaning: 'Whether a receipt is about this call and this moment.',
    synonyms: ['cached', 'caching', 'mismatch'],
    taughtIn: `${three}an-old-receipt`,
  },
  {
    term: 'receipt',
    meaning: 'A value together with a copy of the request that it answers, and a revision.',
    synonyms: ['return value', 'tool response'],
    taughtIn: `${two}what-comes-back`,
  },
  {
    term: 'recovery',
    meaning: 'Answering a failure with the move that suits it: retry, repair, switch, inspect or stop.',
    synonyms: [
      'error handling',
      'exception handling',
      'handle errors',
      'fallback',
      'failover',
      'fault tolerance',
    ],
    taughtIn: `${four}five-moves`,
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
    synonyms: ['counter', 'sequence number', 'version number'],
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
    synonyms: [
      'signature',
      'JSON Schema',
      'type checking',
      'structured output',
      'coercion',
      'data type',
      'string',
    ],
    taughtIn: `${two}two-gates-then-the-tool`,
  },
  {
    term: 'scope',
    meaning: 'What a tool actually searched or measured. An observation says nothing beyond it.',
    synonyms: ['coverage', 'no results', 'retrieval', 'grep', 'RAG'],
    taughtIn: `${three}an-empty-search`,
  },
  {
    term: 'stale',
    meaning: 'True when it was measured, and too old for the task now.',
    synonyms: ['out of date', 'outdated', 'expiry', 'TTL'],
    taughtIn: `${three}when-facts-go-stale`,
  },
  {
    term: 'timeout',
    meaning: 'The runtime stopped waiting. The tool may or may not have done the work.',
    synonyms: ['timed out', 'deadline', '504'],
    taughtIn: `${four}a-timeout-is-not-a-no`,
  },
  {
    term: 'tool',
    meaning: 'A function that does one kind of work when the runtime calls it.',
    synonyms: ['plugin', 'API'],
    taughtIn: `${one}three-parts-three-jobs`,
  },
  {
    term: 'traceback',
    meaning: 'Python’s report of an error: the calls that led to it, and on the last line what went wrong.',
    synonyms: ['stack trace'],
    taughtIn: `${five}reading-a-traceback`,
  },
  {
    term: 'training',
    meaning:
      'Changing a model’s weights to do better on an objective. Reading an observation is not training.',
    synonyms: ['fine-tuning', 'finetuning', 'gradient descent', 'backpropagation'],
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
    taughtIn: `${two}evidence-is-not-training`,
  },
  {
    term: 'truncation',
    meaning: 'A result that was cut short. What came may be true, and still not be all of it.',
    synonyms: ['truncated', 'cut off', 'partial result', 'incomplete'],
    taughtIn: `${three}a-result-cut-short`,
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
