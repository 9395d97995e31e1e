// Whether a scenario can be passed, and whether passing it needs the skill.
import { PASS_MARK } from '../../rounds/pass-mark.ts';
import { type StopReason, stopReasons, type TrialState } from '../../runtime/state.ts';
import { percent, quote } from '../../text/words.ts';
import type { ScenarioFile } from '../file/format.ts';
import { type Case, casesOf } from '../play/cases.ts';
import type { World } from '../play/world.ts';
import { hasIdleFaults, hiddenResponses, unnoticedAlteration } from './idle-parts.ts';
import { type Players, playersOf } from './players.ts';
import { missingGrant, spareCalls, titles, wayOf, whyUnfinished } from './ways.ts';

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

/** What is known so far, which each step adds to. */
interface Findings {
  readonly players: Players;
  readonly ways: Map<Case, TrialState<World>>;
  /** The cases in which a better end than that of their way has not been ruled out. */
  readonly unsure: Set<Case>;
  readonly problems: string[];
  readonly warnings: string[];
}

const GAVE_UP = 'The checker gave up after thousands of calls';

const isFaultless = ({ setting: { entry } }: Case): boolean =>
  !entry.faults?.length &&
  !Object.values(entry.responses ?? {})
    .flat()
    .some(({ error }) => error);

/** The best end that each case has, for someone who knows which case it is. */
function playAlone(played: Case, { players, ways, unsure, problems, warnings }: Findings): void {
  for (const reason of stopReasons) {
    const [hidden] = reason === 'no-attempts' && !unsure.has(played) ? players.unshown(played) : [];
    if (hidden) {
      const { tool, name, value } = hidden;
      const said = `${titles([played])} needs ${tool} with ${name}: ${typeof value === 'string' ? quote(value) : value}, a value that the learner is never shown.`;
      unsure.add(played);
      if (typeof value === 'number')
        warnings.push(`${said} Unless they can work it out, put it in the task or in a result.`);
      else problems.push(`${said} Put it in the task or in a result, or make "${name}" a list of choices.`);
    }
    const { passes, gaveUp } = players.alone(played, [reason]);
    const way = passes.get(played);
    if (way) ways.set(played, way);
    if (way || hidden) return;
    if (gaveUp) unsure.add(played);
  }
  problems.push(
    unsure.has(played)
      ? `${GAVE_UP} on ${titles([played])}, with no way to pass it yet. Lower the allowance, or give the tools fewer responses.`
      : `${titles([played])} cannot be passed. Check that its opening call does no harm, and that "evidence" names calls that have a response.`,
  );
}

/** One strategy for all the cases, because a learner is not told which case this is. */
function playTogether({ players, ways, warnings }: Findings): void {
  const cases = [...ways.keys()];
  const bestEnd = (played: Case): StopReason[] =>
    stopReasons.filter((reason) => reason === ways.get(played)?.verdict?.reason);
  const ideal = players.careful(cases, bestEnd);
  const { passes, gaveUp } = ideal.passes.size === cases.length ? ideal : players.careful(cases);
  for (const [played, way] of passes) if (bestEnd(played)[0] === way.verdict?.reason) ways.set(played, way);
  const guessed = cases.filter((played) => !passes.has(played));
  if (guessed.length > 0)
    warnings.push(
      gaveUp
        ? `${GAVE_UP}, so it does not know whether a learner can tell ${titles(guessed)} from the other cases.`
        : `Passing ${titles(guessed)} takes a guess: another case looks just the same and needs other moves. Add a tool that tells them apart, or raise the allowance.`,
    );
  else if (ideal.passes.size < cases.length && !ideal.gaveUp)
    warnings.push(
      `Finishing ${titles(cases.filter((played) => !ideal.passes.has(played)))} takes a guess: a learner who will not guess runs out of attempts, which passes. Add a tool that tells the cases apart, or raise the allowance.`,
    );
}

const endingIn = ({ ways }: Findings, reason: StopReason): Case[] =>
  [...ways].flatMap(([played, { verdict }]) => (verdict?.reason === reason ? played : []));

/** Advice, if more attempts would settle some of these cases. */
function raiseFor(cases: readonly Case[], { players }: Findings): string {
  for (const played of cases) {
    const needed = players.allowanceFor(played);
    if (needed)
      return ` Raise the allowance: ${titles([played])} takes at least ${needed} attempts to finish.`;
  }
  return '';
}

function judgeEnds(found: Findings): void {
  const { ways, unsure, problems, warnings } = found;
  const why = (played: Case): string =>
    `${whyUnfinished(ways.get(played) as TrialState<World>)}${raiseFor([played], found)}`;
  const spent = endingIn(found, 'no-attempts');
  const [denied] = endingIn(found, 'no-permission');
  if (endingIn(found, 'complete').length > 0) {
    for (const played of spent.filter(isFaultless))
      warnings.push(
        unsure.has(played)
          ? `${titles([played])} has no fault, yet the checker found no way to complete it.`
          : `${titles([played])} has no fault, yet it cannot be completed within the allowance. ${why(played)}`,
      );
  } else if (unsure.size > 0) {
    if (problems.length === 0)
      problems.push(
        `The checker gave up, with no way to complete any case yet. Lower the allowance, or give the tools fewer responses.`,
      );
  } else if (spent[0] && (!denied || raiseFor(spent, found))) {
    problems.push(
      `No case can be completed within the allowance. In ${titles([spent[0]])}: ${why(spent[0])}`,
    );
  } else if (denied) {
    problems.push(`No case can be completed. ${missingGrant(denied, ways.get(denied) as TrialState<World>)}`);
  }
}

function judgeFaults({ ways, warnings }: Findings): void {
  for (const [played, { attempts }] of ways) {
    const unnoticed = unnoticedAlteration(played, attempts);
    if (unnoticed)
      warnings.push(
        `No check can catch the altered value in ${titles([played])}: nothing reveals that ${unnoticed} is wrong, and accepting it passes. Alter it to one that "within", "addsUp" or "agreeOn" in "evidence" would refuse.`,
      );
    else if (hasIdleFaults(played, attempts))
      warnings.push(
        `The faults of ${titles([played])} change nothing on the way to pass it. Check each one’s "tool" and "on", and that what it gives differs from the true answer.`,
      );
  }
}

function playLazily(cases: readonly Case[], found: Findings): number {
  const { passes, gaveUp } = found.players.lazy(cases);
  const score = passes.size / cases.length;
  if (score >= PASS_MARK) {
    const raise = raiseFor(endingIn(found, 'no-attempts'), found);
    const advice =
      raise ||
      ` Add a case that looks like another until its result is read, and needs a different move.${spareCalls(passes, found.ways)}`;
    found.warnings.push(
      `A strategy that checks nothing scores ${percent(score)}, and the pass mark is ${percent(PASS_MARK)}.${advice}`,
    );
  } else if (gaveUp) {
    found.warnings.push(
      `${GAVE_UP}, so a strategy that checks nothing may score more than ${percent(score)}.`,
    );
  }
  return score;
}

export function checkScenario(file: ScenarioFile): Check {
  const cases = casesOf(file);
  const found: Findings = {
    players: playersOf(file),
    ways: new Map(),
    unsure: new Set(),
    problems: [],
    warnings: hiddenResponses(file),
  };
  for (const played of cases) playAlone(played, found);
  playTogether(found);
  judgeEnds(found);
  judgeFaults(found);
  const blindScore = playLazily(cases, found);
  const checked = cases.map((played) => {
    const way = found.ways.get(played);
    return { title: played.title, way: way && wayOf(way) };
  });
  return { cases: checked, blindScore, problems: found.problems, warnings: found.warnings };
}
