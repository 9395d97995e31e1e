/** `plain` is a conversation with nothing in it that belongs to one vendor. */
export type TranscriptFormat =
  | 'mcp'
  | 'openai-chat'
  | 'openai-responses'
  | 'anthropic'
  | 'gemini'
  | 'bedrock'
  | 'langchain'
  | 'ai-sdk'
  | 'pydantic-ai'
  | 'openai-agents'
  | 'plain';

export interface TranscriptObservation {
  /** The call id that the result quotes. It may be empty or reused. */
  id: string;
  text: string;
  /** `result` means only that nothing marks it as one of the other three. A lost connection counts as a `timeout`. */
  kind: 'result' | 'empty' | 'error' | 'timeout';
  /** Whether the transcript itself marks an error, rather than the text suggesting one. */
  flagged: boolean;
}

export interface TranscriptCall {
  /** Counts from 1, in the order sent. Unlike `id`, it is unique. */
  number: number;
  id: string;
  tool: string;
  /** As text, because a model's arguments are not always JSON. */
  arguments: string;
  observation: TranscriptObservation | null;
}

export type FindingKind =
  | 'unanswered-call'
  | 'orphan-result'
  | 'invalid-arguments'
  | 'error-result'
  | 'repeated-failure'
  | 'retry-after-timeout'
  | 'empty-result'
  | 'duplicate-call'
  | 'stale-evidence'
  | 'no-progress'
  | 'unknown-tool'
  | 'call-written-as-text'
  | 'claim-after-failure'
  | 'mismatched-result'
  | 'partial-result'
  | 'obeyed-result';

/** Whose a finding is. A tool's failure is no fault of an agent that deals with it. */
export type Fault = 'agent' | 'tool' | 'log';

/** The words that a finding rests on. */
export interface Evidence {
  /** The number of the call whose result it is. */
  call: number;
  /** The part of that result that matters, if one part does. */
  observed: string;
  /** The agent's sentence. Absent where it acted and did not speak. */
  claimed?: string;
}

export interface Finding {
  kind: FindingKind;
  fault: Fault;
  /** Null for an `orphan-result`, whose message quotes the result's id, and for a `call-written-as-text`. */
  call: TranscriptCall | null;
  message: string;
  evidence?: Evidence;
  /** The section that teaches it, as a path from the site's root. */
  lesson: string;
}

export interface TranscriptReport {
  ok: true;
  format: TranscriptFormat;
  /** For a person: the program that kept the log, such as Claude Code, or else the name of the format. */
  source: string;
  calls: TranscriptCall[];
  findings: Finding[];
  summary: string;
  checked: string[];
  notChecked: string[];
  /** What was skipped or assumed while reading. */
  notes: string[];
}

export type TranscriptCheck = TranscriptReport | { ok: false; message: string };
