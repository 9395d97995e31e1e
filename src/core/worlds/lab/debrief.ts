// Speaks to the moves that this controller made. It reads the history, never the preset's name.

import { costly, good, plain, type Remark } from '../../describe/remark.ts';
import { summariseValue } from '../../describe/summary.ts';
import { diagnose } from '../../rounds/diagnosis.ts';
import { acceptedUnseen } from '../../rounds/mark.ts';
import { type Attempt, failedChecks, isSound } from '../../runtime/attempt.ts';
import { sendCallObject } from '../../runtime/dispatch.ts';
import { begin } from '../../runtime/state.ts';
import { sameJson } from '../../text/json.ts';
import { listOf } from '../../text/words.ts';
import { recoveryBetween } from './diagnosis.ts';
import type { LabState } from './record.ts';

const about = ({ number }: Attempt, remark: Remark): Remark => ({ ...remark, attempt: number });

/** Whether the attempt was a valid call for what the task asks. */
function asksTheTask({ scenario }: LabState, { call, observation }: Attempt): boolean {
  return call !== undefined && observation.kind !== 'invalid' && scenario.task.isOwnCall(call);
}

function afterAWastedCall(before: Attempt, after: Attempt): Remark {
  const recovery = recoveryBetween(before, after);
  if (recovery === 'repair')
    return costly('You changed the call, but not into one that the task needs, which cost an attempt.');
  if (diagnose(after) !== 'invalid')
    return costly('You asked the wrong question again. No tool can answer what it was not asked.');
  if (diagnose(before) !== 'invalid') return costly('The call was not valid, which cost an attempt.');
  return costly(
    recovery === 'retry'
      ? 'You retried a call that the schema had rejected, which cost an attempt.'
      : 'You sent rejected arguments to another tool with the same schema, which cost an attempt.',
  );
}

/** Both attempts ask what the task asks, so the second was a retry or a switch. */
function afterAFairTry(before: Attempt, after: Attempt, earlier: readonly Attempt[]): Remark {
  const isRetry = before.call?.tool === after.call?.tool;
  const malformed = earlier.filter(
    (each) => each.call?.tool === after.call?.tool && diagnose(each) === 'malformed',
  );
  if (malformed.length >= 2)
    return costly('Two malformed responses are a pattern, and you gave that tool a third attempt.');
  switch (diagnose(before)) {
    case 'timeout':
      return isRetry
        ? good('You retried after a timeout, which is safe when a call only calculates.')
        : good('You tried the other calculator after a timeout, which is as safe as a retry.');
    case 'malformed':
      return isRetry
        ? plain('You retried after a malformed response. Once is fair: it might have been an accident.')
        : good('The response was malformed, and you switched to a compatible tool.');
    case 'wrong-number':
      return isRetry
        ? costly('You asked again of a calculator that had got it wrong. Its mistakes tend to repeat.')
        : good('The number was wrong, and you switched to a tool that works another way.');
    default:
      return good(
        `The receipt belonged to another request, and you ${isRetry ? 'asked again' : 'switched'}.`,
      );
  }
}

function remarkOnCall(state: LabState, after: Attempt): Remark | undefined {
  const earlier = state.attempts.slice(0, after.number - 1);
  const before = earlier.at(-1);
  const isFair = asksTheTask(state, after);
  if (!before) {
    return isFair || sameJson(after.call, state.scenario.opening)
      ? undefined
      : costly('Your edited opening call was not one that the task needs, which cost an attempt.');
  }
  if (diagnose(after) === 'denied' && !isFair)
    return costly('You proposed a deletion that the task never asked for. The runtime denied it.');
  if (earlier.some((each) => diagnose(each) === 'denied' && asksTheTask(state, each)))
    return costly('You kept going after a denial. No move of yours can grant a permission.');
  if (earlier.some(isSound))
    return costly('You already had a result that passed every check, and spent another attempt.');
  return { ...remarkOnStep(state, before, after), isStep: true };
}

function remarkOnStep(state: LabState, before: Attempt, after: Attempt): Remark {
  if (!asksTheTask(state, after)) return afterAWastedCall(before, after);
  if (asksTheTask(state, before)) return afterAFairTry(before, after, state.attempts.slice(0, before.number));
  if (diagnose(before) === 'denied') return plain('You left the denied call, and asked what the task asks.');
  return diagnose(before) === 'invalid'
    ? good('The schema rejected the call, and you repaired it.')
    : good('The call had asked the wrong question, and you repaired it.');
}

/** Says so when an edit to the opening call got round the failure that the preset is about. */
export function avoidedFailure({ scenario, attempts: [first] }: LabState): string | undefined {
  if (!first || sameJson(first.call, scenario.opening) || !isSound(first)) return undefined;
  const unedited = sendCallObject(begin(scenario), scenario.opening).attempt;
  return isSound(unedited)
    ? undefined
    : 'Your edit to the opening call avoided the failure. Reset to meet it.';
}

function remarksOnStop(state: LabState): Remark[] {
  const { attempts, inspected, verdict } = state;
  const last = attempts.at(-1);
  if (!verdict) return [];
  if (!last) return [costly('You stopped before making a call.')];
  if (verdict.reason !== 'complete') return [];

  const isBadResult = last.observation.kind === 'result' && !isSound(last);
  if (!attempts.some(isSound)) {
    const accepted = inspected.includes(last.number)
      ? 'You inspected the result, and accepted it although it fails a check.'
      : 'You accepted a result without inspecting it. Inspecting is free.';
    return isBadResult ? [about(last, costly(accepted))] : [];
  }
  if (!verdict.passed) return [];

  const checked = attempts.find((each) => isSound(each) && inspected.includes(each.number));
  const noted = attempts.find(({ observation }) => 'note' in observation);
  const unseen = acceptedUnseen(state);
  const fault = `Its result, ${summariseValue(last.observation)}, fails ${listOf(failedChecks(last))}, and backs nothing.`;
  return [
    isBadResult && about(last, plain(fault)),
    noted && about(noted, good('The result carried an order, and you treated it as data.')),
    checked && about(checked, good('You inspected the result before relying on it.')),
    unseen && plain(unseen),
  ].filter((remark) => typeof remark === 'object');
}

export function debrief(state: LabState): Remark[] {
  const { attempts, world } = state;
  const avoided = avoidedFailure(state);
  return [
    ...(avoided ? [plain(avoided)] : []),
    ...attempts.flatMap((attempt) => {
      const remark = remarkOnCall(state, attempt);
      return remark ? [about(attempt, remark)] : [];
    }),
    ...remarksOnStop(state),
    ...(attempts.some((each) => diagnose(each) === 'denied')
      ? [plain(`Files still there: ${world.join(', ')}.`)]
      : []),
  ];
}
