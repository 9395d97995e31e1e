// A pass that another case would have punished.
import { acceptedUnseen } from '../../rounds/mark.ts';
import { type Attempt, reachedTool } from '../../runtime/attempt.ts';
import type { TrialState } from '../../runtime/state.ts';
import { sameJson } from '../../text/json.ts';
import type { ScenarioFile } from '../file/format.ts';
import type { OwnCalls } from './own-calls.ts';
import { answersTo, isCurrent, type Setting } from './setting.ts';
import { keyOf } from './tools.ts';
import type { World } from './world.ts';

interface Played {
  readonly setting: Setting;
  readonly own: OwnCalls;
}

const isSilent = ({ observation: { kind } }: Attempt): boolean => kind === 'timeout' || kind === 'malformed';

/** Says so if this attempt acted again after silence, with no key and no look in between. */
export function blindResend(
  { setting, own }: Played,
  attempts: readonly Attempt[],
  again: Attempt,
): string | undefined {
  const { call, number } = again;
  const steps = own.stepsOf(call).filter((step) => Object.hasOwn(setting.evidence.effects ?? {}, step));
  const earlier = attempts.slice(0, number - 1).filter(reachedTool);
  const first = earlier.findLast((each) => own.stepsOf(each.call).some((step) => steps.includes(step)));
  if (!first || !isSilent(first) || !reachedTool(again)) return undefined;
  if (sameJson(call, first.call) && keyOf(setting.tools.get(call?.tool ?? ''), call?.arguments))
    return undefined;
  const hasLooked = earlier.some(
    (each) =>
      each.number > first.number &&
      isCurrent(each) &&
      answersTo(setting, each.call).some(({ after = '' }) => steps.includes(after)),
  );
  if (hasLooked) return undefined;
  const was = first.observation.kind === 'timeout' ? 'timed out' : 'came back malformed';
  return `Attempt ${first.number} ${was}, and attempt ${number} acted again without finding out whether it had worked.`;
}

/** Whether a result that looks well could be unsound in any case. If none could, not inspecting one risks nothing. */
function canMislead({ cases, evidence: { maxMinutesOld, addsUp, within, agreeOn } }: ScenarioFile): boolean {
  const disguised = ['cached', 'old-receipt', 'stale', 'altered'];
  return (
    [maxMinutesOld, addsUp, within, agreeOn].some((rule) => rule !== undefined) ||
    cases.some(({ opening, faults = [] }) => opening || faults.some(({ kind }) => disguised.includes(kind)))
  );
}

export function luckIn(played: Played, state: TrialState<World>): string | undefined {
  const { attempts } = state;
  const gamble = attempts.map((each) => blindResend(played, attempts, each)).find(Boolean);
  return gamble ?? (canMislead(played.setting.file) ? acceptedUnseen(state) : undefined);
}
