// Mistakes of agreement: each part has the right shape, but names something that the file does not have.
import { isRecord } from '../../text/json.ts';
import { MOST } from './limits.ts';
import { at, fieldsOf, isGiven, itemsOf, namesIn, type Part } from './loose.ts';
import type { Mistake } from './mistake.ts';
import { fitting, oneOf, unless } from './names.ts';

/** What the file declares. */
interface Known {
  readonly tools: Part;
  readonly evidence: Part;
  /** Every response of every case, by its tool's name. */
  readonly responses: readonly (readonly [tool: string, response: Part])[];
  readonly effects: readonly string[];
}

/** A name that is not text is a mistake of shape, and names nothing here. */
const nameIn = ({ value }: Part): string => (typeof value === 'string' ? value : '');
const toolOf = ({ tools }: Known, part: Part): Part => at(tools, nameIn(at(part, 'tool')));
const sourcesIn = (evidence: Part): Part[] => [at(evidence, 'anyOf'), at(evidence, 'allOf')].flatMap(itemsOf);
const isTool = ({ tools }: Known, part: Part, name = part.value): Mistake[] =>
  namesIn(tools).length > 0 ? oneOf(part, namesIn(tools), 'one of the tools', name) : [];
const isEffect = ({ effects }: Known, part: Part, name = part.value): Mistake[] =>
  oneOf(part, effects, 'the "effect" of some response', name);
const atMost = (part: Part, most: number): Mistake[] =>
  unless(
    namesIn(part).length <= most,
    part,
    `Expected at most ${most}, but ${namesIn(part).length} came. Remove some.`,
  );

function inTool(tool: Part): Mistake[] {
  const texts = fieldsOf(at(tool, 'arguments')).flatMap(([name, { value }]) =>
    value === 'text' ? [name] : [],
  );
  return [
    ...atMost(at(tool, 'arguments'), MOST.arguments),
    ...atMost(at(tool, 'returns'), MOST.fields),
    ...oneOf(at(tool, 'idempotencyKey'), texts, 'an argument that holds "text"'),
  ];
}

function inResponse(known: Known, tool: Part, response: Part): Mistake[] {
  const hasOne = isGiven(at(response, 'value')) !== isGiven(at(response, 'error'));
  return [
    ...unless(hasOne, response, 'Expected either a "value" or an "error". Give exactly one of them.'),
    ...fitting(at(response, 'when'), tool, 'arguments'),
    ...fitting(at(response, 'value'), tool, 'returns', true),
    ...isEffect(known, at(response, 'after')),
  ];
}

function inCall(known: Known, call: Part, field: string, whole = false): Mistake[] {
  const tool = toolOf(known, call);
  return [
    ...isTool(known, at(call, 'tool')),
    ...fitting(at(call, field), tool, 'arguments', whole),
    ...fitting(at(call, 'value'), tool, 'returns'),
  ];
}

function inGrants(known: Known, grants: Part): Mistake[] {
  return itemsOf(grants).flatMap((grant) => [
    ...isTool(known, grant),
    ...inCall(known, grant, 'when'),
    ...isEffect(known, at(grant, 'after')),
  ]);
}

function inEvidence(known: Known): Mistake[] {
  const { evidence } = known;
  const lists = [at(evidence, 'anyOf'), at(evidence, 'allOf')];
  const sources = sourcesIn(evidence);
  const tools = [...new Set(sources.map((source) => nameIn(at(source, 'tool'))))];
  const returning = (kind?: string): string[] => [
    ...new Set(
      tools
        .flatMap((name) => fieldsOf(at(at(known.tools, name), 'returns')))
        .flatMap(([name, { value }]) => (!kind || value === kind ? [name] : [])),
    ),
  ];
  // With a tool misnamed, nothing can be said of its fields.
  const isField = (part: Part, kind?: string, name = part.value): Mistake[] =>
    tools.length > 0 && tools.every((tool) => isGiven(at(known.tools, tool)))
      ? oneOf(part, returning(kind), `a ${kind ?? 'field'} that the evidence’s tools return`, name)
      : [];

  const addsUp = at(evidence, 'addsUp');
  const amount = nameIn(at(addsUp, 'field'));
  const rows = known.responses.flatMap(([name, response]) =>
    tools.includes(name) ? itemsOf(at(at(response, 'value'), nameIn(at(addsUp, 'rows')))) : [],
  );
  const hasAmount = (row: Part): boolean => typeof at(row, amount).value === 'number';
  const noAmount = `Expected a number called "${amount}" in each row, for "addsUp". Add it, or change "field".`;
  const agreeOn = at(evidence, 'agreeOn');
  return [
    ...unless(
      lists.some(isGiven),
      evidence,
      'It names no call. Add "anyOf" or "allOf", with a list of calls.',
    ),
    ...sources.flatMap((source) => inCall(known, source, 'arguments')),
    ...fieldsOf(at(evidence, 'effects')).flatMap(([name, part]) => isEffect(known, part, name)),
    ...isField(at(addsUp, 'rows'), 'list'),
    ...isField(at(addsUp, 'total'), 'number'),
    ...(!amount
      ? []
      : rows.some(hasAmount)
        ? rows.flatMap((row) => unless(hasAmount(row), row, noAmount))
        : unless(rows.length === 0, at(addsUp, 'field'), noAmount)),
    ...fieldsOf(at(evidence, 'within')).flatMap(([name, part]) => {
      const [least, most] = itemsOf(part).map(({ value }) => (typeof value === 'number' ? value : undefined));
      const isBackwards = least !== undefined && most !== undefined && least > most;
      return [
        ...isField(part, 'number', name),
        ...unless(!isBackwards, part, 'Expected the least first. Swap the two.'),
      ];
    }),
    ...isField(agreeOn),
    ...unless(
      !isGiven(agreeOn) || tools.length > 1,
      agreeOn,
      'Expected two tools that could agree. Add a call to another under "anyOf".',
    ),
  ];
}

function inCase(known: Known, entry: Part): Mistake[] {
  const noLimit = 'No result can be too old, since "evidence" has no "maxMinutesOld". Add one there.';
  return [
    ...itemsOf(at(entry, 'faults')).flatMap((fault) => [
      ...inCall(known, fault, 'arguments'),
      ...unless(
        at(fault, 'kind').value !== 'stale' || isGiven(at(known.evidence, 'maxMinutesOld')),
        at(fault, 'kind'),
        noLimit,
      ),
    ]),
    ...fieldsOf(at(entry, 'responses')).flatMap(([name, part]) => isTool(known, part, name)),
    ...inGrants(known, at(entry, 'grants')),
    ...[...sourcesIn(at(entry, 'evidence')), at(entry, 'planted')].flatMap((call) =>
      inCall(known, call, 'arguments'),
    ),
    // A case may open with bad arguments on purpose, for the learner to repair.
    ...isTool(known, at(at(entry, 'opening'), 'tool')),
  ];
}

export function agreementMistakes(file: unknown): Mistake[] {
  const root: Part = { path: [], value: file };
  const tools = at(root, 'tools');
  const cases = itemsOf(at(root, 'cases'));
  const responses = [
    ...fieldsOf(tools).map(([name, tool]) => [name, at(tool, 'responses')] as const),
    ...cases.flatMap((entry) => fieldsOf(at(entry, 'responses'))),
  ].flatMap(([name, list]) => itemsOf(list).map((response) => [name, response] as const));
  const effects = responses
    .map(([, response]) => at(response, 'effect').value)
    .filter((name) => typeof name === 'string');
  const known: Known = { tools, evidence: at(root, 'evidence'), responses, effects: [...new Set(effects)] };
  return [
    ...unless(
      !isRecord(tools.value) || namesIn(tools).length > 0,
      tools,
      'Expected at least one tool. Add one under its name.',
    ),
    ...fieldsOf(tools).flatMap(([, tool]) => inTool(tool)),
    ...responses.flatMap(([name, response]) => inResponse(known, at(tools, name), response)),
    ...inGrants(known, at(root, 'grants')),
    ...inCall(known, at(root, 'opening'), 'arguments', true),
    ...itemsOf(at(root, 'buttons')).flatMap((button) => inCall(known, button, 'arguments', true)),
    ...inEvidence(known),
    ...cases.flatMap((entry) => inCase(known, entry)),
  ];
}
