// Responses to be judged. Each is really produced, and the right answer is whatever its checks say.

import { summariseCall } from '../../describe/summary.ts';
import { thingToNotice } from '../../rounds/misreading.ts';
import type { MarkedCase, Round } from '../../rounds/round.ts';
import { type Random, randomFrom } from '../../rounds/seed.ts';
import {
  type Attempt,
  controllerCheckNames,
  type Finding,
  fail,
  failedChecks,
  isSound,
  pass,
} from '../../runtime/attempt.ts';
import { sendCallObject } from '../../runtime/dispatch.ts';
import type { Scenario } from '../../runtime/scenario.ts';
import { begin } from '../../runtime/state.ts';
import { isRecord } from '../../text/json.ts';
import { formatInstant, formatNumber, listOf } from '../../text/words.ts';
import type { Calculation } from '../arithmetic/calculation.ts';
import { calculationFor } from '../arithmetic/task.ts';
import { deal, factorableSeed } from '../lab/dealt.ts';
import { otherFactors } from '../lab/faults.ts';
import type { PresetName } from '../lab/presets.ts';
import { labScenario } from '../lab/scenario.ts';
import { priceScenario } from './price.ts';

export const judgements = ['accept', ...controllerCheckNames] as const;
export type Judgement = (typeof judgements)[number];

export interface EvidenceCase {
  readonly task: string;
  readonly call: string;
  /** The response field by field, written alike whether or not it is well formed. */
  readonly fields: readonly (readonly [name: string, shown: string])[];
  readonly attempt: Attempt;
}

function caseOf<World>(scenario: Scenario<World>, call = scenario.opening): EvidenceCase {
  const { attempt } = sendCallObject(begin(scenario), call);
  const tool = scenario.tools.find(({ name }) => name === call.tool);
  const show = (name: string, value: unknown): string => {
    if (name === 'request') return tool?.summarise(value) ?? '';
    if (name === 'timestamp') return formatInstant(String(value));
    return typeof value === 'number' ? formatNumber(value) : JSON.stringify(value);
  };
  const fields = Object.entries(isRecord(attempt.response) ? attempt.response : {}).map(
    ([name, value]) => [name, show(name, value)] as const,
  );
  return { task: scenario.task.text, call: summariseCall(attempt, scenario.tools), fields, attempt };
}

const lab = (preset: PresetName | undefined, seed?: number): EvidenceCase =>
  caseOf(labScenario({ preset, seed }));

/** The preset's trial, with other arguments than its task's own. */
function asking(
  preset: PresetName,
  seed: number,
  change: (task: Calculation) => Calculation | undefined,
): EvidenceCase {
  const scenario = labScenario({ preset, seed });
  return caseOf(scenario, { ...scenario.opening, arguments: change(calculationFor(seed)) });
}

const swapped = ({ operation, a, b }: Calculation): Calculation => ({ operation, a: b, b: a });

/** One miss is allowed, so the mix makes never recomputing cost two cases, and reading only the value too. */
function variants(random: Random): EvidenceCase[] {
  const another = (): number => factorableSeed(random);
  const eitherWayRound = (preset: PresetName): EvidenceCase =>
    asking(preset, another(), random.between(0, 1) ? swapped : (task) => task);
  return [
    eitherWayRound('success'),
    eitherWayRound('success'),
    eitherWayRound('wrong-arithmetic'),
    eitherWayRound('wrong-arithmetic'),
    random.between(0, 1)
      ? asking('success', another(), otherFactors)
      : caseOf(deal({ title: '', opensOn: 'calculator', faults: ['other-factors'] }, random).scenario),
    lab('malformed', another()),
    caseOf(priceScenario(another(), 'lagging')),
    caseOf(priceScenario(another(), 'live')),
  ];
}

/** How many cases come first in every round, because the lesson talks them through. They are not scored. */
export const LESSON_CASES = 2;

/** The lesson's two cases, then others that the seed chooses and shuffles. At least two of those are sound. */
export function evidenceRound(seed: number): EvidenceCase[] {
  const random = randomFrom(seed);
  return [lab('wrong-operation'), lab('old-receipt'), ...random.shuffle(variants(random))];
}

export function judgeEvidence({ attempt }: EvidenceCase, judgement: Judgement): Finding {
  if (isSound(attempt))
    return { passed: judgement === 'accept', why: 'This response is sound: it fails no check.' };
  const failed = failedChecks(attempt);
  const reasons = failed.map((name) => attempt.findings[name]?.why).join(' ');
  const truth = `It fails the ${listOf(failed)} check${failed.length > 1 ? 's' : ''}. ${reasons}`;
  if (judgement === 'accept') return fail(truth);
  if (judgement === 'task' && thingToNotice(attempt) === 'stale')
    return pass(
      `That is a fair answer: it is too old for the task. This course files age under provenance. ${reasons}`,
    );
  return failed.includes(judgement)
    ? pass(truth)
    : fail(`You were right to doubt it, but not on ${judgement}. ${truth}`);
}

export type JudgedCase = EvidenceCase & MarkedCase & { readonly mark: Finding | undefined };

export function playEvidence({ seed = 0, played }: Round<Judgement>): JudgedCase[] {
  return evidenceRound(seed).map((each, index) => {
    const [judgement] = played[index] ?? [];
    const mark = judgement && judgeEvidence(each, judgement);
    const misreading = mark?.passed === false ? thingToNotice(each.attempt) : undefined;
    return {
      ...each,
      title: `${each.call} → ${each.fields[0]?.[1]}`,
      mark,
      misreading,
      isPractice: index < LESSON_CASES,
    };
  });
}

/** They depend on the kind of task and never on the fault, so they help without telling. */
export function evidenceHints({ attempt }: EvidenceCase): string[] {
  return [
    'A receipt needs a number, a request and a revision. Hold its request against the call, and then against the task.',
    attempt.call?.tool === 'calculator'
      ? 'Work the value out from the receipt’s own request. For a product, add up the parts.'
      : 'A price cannot be recomputed, but it can be too old. Read the clock.',
  ];
}
