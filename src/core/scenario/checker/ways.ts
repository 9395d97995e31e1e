// What the checker says about the ways that it found, and those that it did not.
import { summariseValue } from '../../describe/summary.ts';
import { type Attempt, failedChecks } from '../../runtime/attempt.ts';
import type { TrialState } from '../../runtime/state.ts';
import { listOf } from '../../text/words.ts';
import type { Case } from '../play/cases.ts';
import { awaitedBy, isGranted } from '../play/grants.ts';
import { callInWords } from '../play/setting.ts';
import type { World } from '../play/world.ts';

export const titles = (cases: readonly Case[]): string => listOf(cases.map(({ title }) => `“${title}”`));

function inWords(attempt: Attempt): string {
  const { kind } = attempt.observation;
  const failed = failedChecks(attempt);
  const result =
    failed.length > 0
      ? `a result that fails ${listOf(failed)}`
      : `a sound result (${summariseValue(attempt.observation)})`;
  return `${callInWords(attempt.call ?? {})} → ${kind === 'result' ? result : kind}`;
}

export const wayOf = ({ attempts, verdict }: TrialState<World>): string[] => [
  ...attempts.map(inWords),
  `Stop: ${verdict?.reason.replace('-', ' ')}`,
];

export const whyUnfinished = ({ scenario, attempts, world }: TrialState<World>): string =>
  scenario.task.isComplete(attempts, world).why;

/** The grant that a case which ended for want of permission is missing. */
export function missingGrant({ setting, own }: Case, { attempts, world }: TrialState<World>): string {
  const tried = attempts.flatMap(({ call }) => (call && own.has(call) ? call : []));
  const call = [...tried.reverse(), ...own.all].find((each) => !isGranted(setting, each, world));
  const [awaited] = awaitedBy(setting, call, world);
  return awaited
    ? `The task needs ${callInWords(call ?? {})}, whose grant waits for “${awaited}”, and that never happens. Give some case a response with that effect.`
    : `The task needs ${callInWords(call ?? {})}, which is never granted. Add it to "grants".`;
}

/** How a strategy gets by without looking, when it does so by making more calls than a careful one. */
export function spareCalls(
  lazy: ReadonlyMap<Case, TrialState<World>>,
  careful: ReadonlyMap<Case, TrialState<World>>,
): string {
  const [played, state] =
    [...lazy].find(([each, { attempts }]) => attempts.length > (careful.get(each)?.attempts.length ?? 0)) ??
    [];
  if (!played || !state) return '';
  const tools = listOf(state.attempts.map(({ call }) => String(call?.tool)));
  const canLower = [...careful.values()].every(({ attempts }) => attempts.length < state.attempts.length);
  return ` It has attempts to spare: it passes ${titles([played])} by calling ${tools}.${canLower ? ' A lower allowance may stop that.' : ''}`;
}
