// Receipts to be judged. Each is really produced, and the right answer is whatever its checks say.

import { thingToNotice } from '../../rounds/misreading.ts';
import type { MarkedCase, Round } from '../../rounds/round.ts';
import { type Random, randomFrom } from '../../rounds/seed.ts';
import { type Finding, fail, pass } from '../../runtime/attempt.ts';
import { listOf } from '../../text/words.ts';
import { labScenario } from '../lab/scenario.ts';
import { type Errand, errandScenario, errands, type Flaw } from './errands.ts';
import { lineNames, type Slip, slipOf } from './slip.ts';

export const judgements = ['accept', ...lineNames] as const;
export type Judgement = (typeof judgements)[number];

/** One flaw in each kind of line, and a sound receipt that has every kind, so that none can go unread. */
function everyday(random: Random): Slip[] {
  const oneOf = (...flaws: Flaw[]): Flaw => random.shuffle(flaws)[0] ?? 'none';
  const left = random.shuffle(errands);
  const deal = (flaw: Flaw, fits: (errand: Errand) => unknown = () => true): Slip[] =>
    left
      .splice(left.findIndex(fits), 1)
      .map((errand) => slipOf(errandScenario(errand, flaw, random), errand));
  return random.shuffle([
    ...deal('none', ({ ages, parts }) => ages && parts),
    ...deal('stale', ({ ages }) => ages),
    ...deal('bad-sum', ({ parts }) => parts),
    ...deal(oneOf('wrong-call', 'other-receipt')),
    ...deal(oneOf('none', 'none', 'garbled', 'torn')),
  ]);
}

/** How many cases come first in every round, because the lesson talks them through. They are not scored. */
export const LESSON_CASES = 2;

export function evidenceRound(seed: number): Slip[] {
  return [
    slipOf(labScenario({ preset: 'wrong-operation' })),
    slipOf(labScenario({ preset: 'old-receipt' })),
    ...everyday(randomFrom(seed)),
  ];
}

export function judgeEvidence({ defect, attempt }: Slip, judgement: Judgement): Finding {
  if (!defect) {
    const reasons = [
      'it answers the task',
      attempt.checks.arithmetic === 'pass' && 'it adds up',
      'timestamp' in attempt.observation && 'it is recent',
    ].filter((each) => each !== false);
    return { passed: judgement === 'accept', why: `This one is sound: ${listOf(reasons)}.` };
  }
  const why = `${defect.why} The receipt fails the ${defect.check} check.`;
  return defect.lines.some((name) => name === judgement) ? pass(why) : fail(why);
}

export interface JudgedCase extends Slip, MarkedCase {
  readonly judgement: Judgement | undefined;
  readonly mark: Finding | undefined;
}

export function playEvidence({ seed = 0, played }: Round<Judgement>): JudgedCase[] {
  return evidenceRound(seed).map((slip, index) => {
    const [judgement] = played[index] ?? [];
    const mark = judgement && judgeEvidence(slip, judgement);
    return {
      ...slip,
      title: slip.task,
      judgement,
      mark,
      misreading: mark?.passed === false ? thingToNotice(slip.attempt) : undefined,
      isPractice: index < LESSON_CASES,
    };
  });
}

/** They depend on the kind of task and never on the flaw, so they help without telling. */
export function evidenceHints({ lines }: Slip): string[] {
  const has = (wanted: string): boolean => lines.some(({ name, label }) => [name, label].includes(wanted));
  return [
    'Read the request on the slip, and then the task. Are they about the same thing?',
    has('first') && 'Do the two amounts make the total?',
    has('as of') && 'Hold the time on the slip against the time in the task.',
  ].filter((hint) => hint !== false);
}
