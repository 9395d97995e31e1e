// Whether a scenario can be passed, and whether passing it needs the skill.

import { summariseValue } from '../../describe/summary.ts';
import { PASS_MARK } from '../../rounds/pass-mark.ts';
import { type Attempt, failedChecks } from '../../runtime/attempt.ts';
import type { TrialState } from '../../runtime/state.ts';
import { formatNumber, listOf } from '../../text/words.ts';
import type { ScenarioFile } from '../file/format.ts';
import { type Case, casesOf } from '../play/cases.ts';
import { callInWords } from '../play/setting.ts';
import type { World } from '../play/world.ts';
import { hasIdleFaults, hiddenResponses } from './idle-parts.ts';
import { type Search, type Sight, search } from './search.ts';
import { percent } from './summary.ts';

/** For each of the two searches over all cases. A search of one case alone gets a tenth. */
export const MOST_CALLS = 5000;

export interface CaseCheck {
  readonly title: string;
  /** The moves of one way to pass, in words. Undefined when none was found. */
  readonly way: readonly string[] | undefined;
}

export interface Check {
  readonly cases: readonly CaseCheck[];
  /** The share of the cases that the best strategy which checks nothing passes, from 0 to 1. */
  readonly blindScore: number;
  /** Each is a reason not to hand the scenario out. */
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
}

const careful: Sight = ({ call, observation, checks }) => [call, observation, checks];
const blind: Sight = ({ call, observation }) => [call, observation.kind];

const titles = (cases: readonly Case[]): string => listOf(cases.map(({ title }) => `“${title}”`));

const isFaultless = ({ setting: { entry } }: Case): boolean =>
  !entry.faults?.length &&
  !Object.values(entry.responses ?? {})
    .flat()
    .some(({ error }) => error);

function inWords(attempt: Attempt): string {
  const { kind } = attempt.observation;
  const failed = failedChecks(attempt);
  const came =
    kind !== 'result'
      ? kind
      : failed.length > 0
        ? `a result that fails ${listOf(failed)}`
        : `a sound result (${summariseValue(attempt.observation)})`;
  return `${callInWords(attempt.call ?? {})} → ${came}`;
}

const wayOf = ({ attempts, verdict }: TrialState<World>): string[] => [
  ...attempts.map(inWords),
  `Stop: ${verdict?.reason.replace('-', ' ')}`,
];

/** How a strategy gets by without looking, when it does so by making more calls than a careful one. */
function spareCalls(lazy: Search['passes'], careful: Search['passes']): string {
  const [played, state] =
    [...lazy].find(([each, { attempts }]) => attempts.length > (careful.get(each)?.attempts.length ?? 0)) ??
    [];
  if (!played || !state) return '';
  const tools = listOf(state.attempts.map(({ call }) => String(call?.tool)));
  return ` It has attempts to spare: it passes ${titles([played])} by calling ${tools}. A lower allowance may stop that.`;
}

export function checkScenario(file: ScenarioFile): Check {
  const cases = casesOf(file);
  const problems: string[] = [];
  const warnings = hiddenResponses(file);
  const gaveUp = (calls: number): string => `The checker gave up after ${formatNumber(calls)} calls`;

  // One strategy for all the cases, because a learner is not told which case this is.
  const together = search(cases, careful, MOST_CALLS);
  const passes = new Map(together.passes);
  const guessed: Case[] = [];
  for (const played of cases.filter((each) => !passes.has(each))) {
    const alone = search([played], careful, MOST_CALLS / 10);
    const stopped = alone.passes.get(played);
    if (stopped) {
      passes.set(played, stopped);
      guessed.push(played);
    } else if (alone.gaveUp) {
      problems.push(
        `${gaveUp(MOST_CALLS / 10)} on ${titles([played])}, with no way to pass it yet. Lower the allowance, or give the tools fewer responses.`,
      );
    } else {
      problems.push(
        `${titles([played])} cannot be passed. Check that its opening call does no harm, and that "evidence" names calls that have a response.`,
      );
    }
  }
  if (guessed.length > 0) {
    warnings.push(
      together.gaveUp
        ? `${gaveUp(MOST_CALLS)}, so it does not know whether a learner can tell ${titles(guessed)} from the other cases.`
        : `Passing ${titles(guessed)} takes a guess: another case looks just the same and needs other moves. Add a tool that tells them apart, or raise the allowance.`,
    );
  }

  const spent = cases.filter((played) => passes.get(played)?.verdict?.reason === 'no-attempts');
  const whyNot = (played: Case): string | undefined => {
    const state = passes.get(played);
    return state?.scenario.task.isComplete(state.attempts, state.world).why;
  };
  if (spent[0] && spent.length === cases.length)
    problems.push(
      `No case can be completed within the allowance. In ${titles([spent[0]])}: ${whyNot(spent[0])}`,
    );
  else
    for (const played of spent.filter(isFaultless))
      warnings.push(
        `${titles([played])} has no fault, yet it cannot be completed within the allowance. ${whyNot(played)}`,
      );

  const { addsUp, within, agreeOn, anyOf = [], allOf = [] } = file.evidence;
  const altered = cases.filter(({ setting }) => setting.entry.faults?.some(({ kind }) => kind === 'altered'));
  if (altered.length > 0 && !(addsUp || within || agreeOn || [...anyOf, ...allOf].some(({ value }) => value)))
    warnings.push(
      `No check can catch the altered value in ${titles(altered)}. Add "within", "addsUp" or "agreeOn" to "evidence".`,
    );

  for (const [played, { attempts }] of passes)
    if (hasIdleFaults(played, attempts))
      warnings.push(
        `The faults of ${titles([played])} change nothing on the way to pass it. Check each one’s "tool" and "on", and that what it gives differs from the true answer.`,
      );

  const lazy = search(cases, blind, MOST_CALLS);
  const blindScore = lazy.passes.size / cases.length;
  if (blindScore >= PASS_MARK) {
    warnings.push(
      `A strategy that checks nothing scores ${percent(blindScore)}, and the pass mark is ${percent(PASS_MARK)}. Add a case that looks like another until its result is read, and needs a different move.${spareCalls(lazy.passes, passes)}`,
    );
  } else if (lazy.gaveUp) {
    warnings.push(
      `${gaveUp(MOST_CALLS)}, so a strategy that checks nothing may score more than ${percent(blindScore)}.`,
    );
  }

  const checked = cases.map((played) => {
    const stopped = passes.get(played);
    return { title: played.title, way: stopped && wayOf(stopped) };
  });
  return { cases: checked, blindScore, problems, warnings };
}
