// The rounds that are played by hand, as each widget saves them: whose seed dealt them, and what was misread.
import * as lab from '../../../../components/widgets/controller-lab/work.ts';
import * as search from '../../../../components/widgets/empty-search/work.ts';
import * as evidence from '../../../../components/widgets/evidence-check/work.ts';
import type * as payment from '../../../../components/widgets/payment-retry/work.ts';
import * as scenario from '../../../../components/widgets/scenario-lab/saved.ts';
import { type Misreading, misreadingIn, thingToNotice } from '../../../core/rounds/misreading.ts';
import { type Rules, rulesOf } from '../../../core/rounds/rules.ts';
import { replayRound } from '../../../core/scenario/play/round.ts';
import { evidenceRound, scored } from '../../../core/worlds/evidence/round.ts';
import { replayRecord } from '../../../core/worlds/lab/record.ts';
import { paymentRound } from '../../../core/worlds/payment/round.ts';
import type { OutlineCell } from '../../course/outline-types.ts';

interface Saved {
  readonly seed?: number | undefined;
  readonly rules?: Rules | undefined;
}

/** One case of a round, or undefined while it is still to come. */
type Outcome = 'passed' | Misreading | undefined;

export interface PlayedRound {
  readonly saved: Saved;
  /** One for each case that was finished. */
  readonly outcomes: readonly NonNullable<Outcome>[];
}

function played<Round extends Saved>(
  rounds: readonly (Round | undefined)[],
  outcomesOf: (round: Round) => Outcome[],
): PlayedRound[] {
  return rounds.flatMap((saved) => {
    const outcomes = saved ? outcomesOf(saved).flatMap((each) => each ?? []) : [];
    return saved && outcomes.length > 0 ? { saved, outcomes } : [];
  });
}

const outcome = (passed: boolean | undefined, missed: Misreading | undefined): Outcome =>
  passed === undefined ? undefined : passed ? 'passed' : missed;

/** `work` has been read by the widget's own schema. */
export function roundsIn({ widget, options }: OutlineCell, work: unknown): PlayedRound[] {
  switch (widget) {
    case 'controller-lab': {
      const { round, lastRound } = work as lab.Work;
      return played([round, lastRound], (each) =>
        lab.casesOf(each).map(({ mark, misreading }) => outcome(mark?.passed, misreading)),
      );
    }
    case 'scenario-lab': {
      const { round, lastRound } = work as scenario.Work;
      const file = scenario.findByName(options);
      if (typeof file === 'string') return [];
      return played([round, lastRound], (each) =>
        (replayRound(file, each) ?? []).map(({ mark, misreading }) => outcome(mark?.passed, misreading)),
      );
    }
    case 'evidence-check': {
      const { round, lastRound } = work as evidence.Work;
      return played([round, lastRound], (each) => {
        const [results, rules] = [evidence.resultsOf(each), rulesOf(each)];
        const cases = evidenceRound(each.seed, rules);
        return scored(
          cases.map(({ attempt }, index) => outcome(results[index], thingToNotice(attempt))),
          rules,
        );
      });
    }
    case 'empty-search': {
      const saved = work as search.Work;
      return played([search.roundOf(saved), saved.lastRound], (each) =>
        search.resultsOf(each).map((passed) => outcome(passed, 'scope')),
      );
    }
    case 'payment-retry': {
      const { round, lastRound } = work as payment.Work;
      return played([round, lastRound], (each) =>
        paymentRound(each).map(({ state }) => outcome(state.verdict?.passed, 'effects')),
      );
    }
    default:
      return [];
  }
}

/** The lab's single trials, which belong to no round. */
export function trialsIn({ widget }: OutlineCell, work: unknown): NonNullable<Outcome>[] {
  if (widget !== 'controller-lab') return [];
  return (work as lab.Work).stopped
    .map(replayRecord)
    .flatMap((state) => (state.verdict ? (state.verdict.passed ? 'passed' : misreadingIn(state)) : []));
}

/** A round of a scenario that has since been edited cannot be replayed, which is not to say that it was never played. */
export function isFromAnotherVersion({ widget, options }: OutlineCell, work: unknown): boolean {
  const round = widget === 'scenario-lab' ? (work as scenario.Work | undefined)?.round : undefined;
  const file = round && scenario.findByName(options);
  return typeof file === 'object' && !replayRound(file, round);
}
