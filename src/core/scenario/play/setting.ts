// One case of a file, with what the case changes laid over what the scenario gives.
import type { Attempt, Call } from '../../runtime/attempt.ts';
import { isRecord, sameJson } from '../../text/json.ts';
import { once } from '../../text/lists.ts';
import type {
  Arguments,
  CaseEntry,
  Evidence,
  Response,
  ScenarioFile,
  Source,
  ToolEntry,
} from '../file/format.ts';

export interface GrantEntry {
  readonly tool: string;
  readonly when?: Arguments | undefined;
  readonly after?: string | undefined;
}

export interface Setting {
  readonly file: ScenarioFile;
  readonly entry: CaseEntry;
  /** With the case's own responses, where it has any. */
  readonly tools: ReadonlyMap<string, ToolEntry>;
  readonly grants: readonly GrantEntry[];
  readonly evidence: Evidence;
  /** The calls of `allOf` and of `anyOf`. */
  readonly sources: readonly Source[];
  /** Every response that a tool gives in any case. A learner cannot know which case this is. */
  readonly possible: readonly (Response & { readonly tool: string })[];
  /** The same, in the lists that the file gives them in. */
  readonly lists: readonly (readonly [tool: string, responses: readonly Response[]])[];
}

export function settingOf(file: ScenarioFile, entry: CaseEntry): Setting {
  const evidence = { ...file.evidence, ...entry.evidence };
  const own = new Map(Object.entries(entry.responses ?? {}));
  const tools = Object.entries(file.tools);
  const grants = entry.grants ?? file.grants ?? Object.keys(file.tools);
  const lists = [
    ...tools.map(([name, { responses }]) => [name, responses] as const),
    ...file.cases.flatMap(({ responses = {} }) => Object.entries(responses)),
  ];
  return {
    file,
    entry,
    evidence,
    tools: new Map(
      tools.map(([name, tool]) => [name, { ...tool, responses: own.get(name) ?? tool.responses }]),
    ),
    grants: grants.map((grant) => (typeof grant === 'string' ? { tool: grant } : grant)),
    sources: [...(evidence.allOf ?? []), ...(evidence.anyOf ?? [])],
    lists,
    possible: lists.flatMap(([tool, responses]) => responses.map((response) => ({ ...response, tool }))),
  };
}

/** Whether `whole` has every field of `part`, with the same value. Other fields may hold anything. */
export function includes(whole: unknown, part: object = {}): boolean {
  return isRecord(whole) && Object.entries(part).every(([name, value]) => sameJson(whole[name], value));
}

export const asksFor = (call: Call | undefined, source: Source): boolean =>
  call?.tool === source.tool && includes(call.arguments, source.arguments);

/** The evidence in groups, of each of which one call has to show a result. */
export const neededGroups = ({ evidence: { allOf = [], anyOf } }: Setting): Source[][] => [
  ...allOf.map((source) => [source]),
  ...(anyOf ? [anyOf] : []),
];

/** The responses of one list that the call could get: none after one that always fits it. */
export function reachable(responses: readonly Response[], call: Call): Response[] {
  const fitting = responses.filter(({ when }) => includes(call.arguments, when));
  return fitting.slice(0, fitting.findIndex(({ after }) => !after) + 1 || undefined);
}

const answered = once(({ lists }: Setting) =>
  once((call: Call): Response[] =>
    lists.flatMap(([tool, responses]) => (tool === call.tool ? reachable(responses, call) : [])),
  ),
);

/** The responses that the call could get, in any case. Every rule asks this of every attempt, so it is kept. */
export function answersTo(setting: Setting, call: Call | undefined): readonly Response[] {
  return call ? answered(setting)(call) : [];
}

/** A result that is about its own call, and recent enough. */
export const isCurrent = ({ checks }: Attempt): boolean => checks.provenance === 'pass';

/** Such as "town: Newport, page: 2". */
export function inWords(fields: unknown): string {
  return Object.entries(Object(fields))
    .map(([name, value]) => `${name}: ${typeof value === 'string' && value ? value : JSON.stringify(value)}`)
    .join(', ');
}

export const callInWords = ({ tool, arguments: given }: Partial<Call>): string =>
  inWords(given) ? `${tool} (${inWords(given)})` : `${tool}`;
