// Parts of a file that do nothing. Each is valid, and is seldom what its author meant.
import { type Attempt, isSound, reachedTool } from '../../runtime/attempt.ts';
import { sendCallObject } from '../../runtime/dispatch.ts';
import { begin } from '../../runtime/state.ts';
import { sameJson } from '../../text/json.ts';
import type { Response, ScenarioFile } from '../file/format.ts';
import { fieldName, type Path } from '../file/mistake.ts';
import type { Case } from '../play/cases.ts';
import { isDue } from '../play/faults.ts';
import { includes, inWords, reachable } from '../play/setting.ts';
import { proofOf } from '../play/task.ts';

function hiddenIn(path: Path, responses: readonly Response[]): string[] {
  return responses.flatMap(({ when = {}, after }, index) => {
    const first = responses.findIndex(
      (other) => includes(when, other.when) && [undefined, after].includes(other.after),
    );
    const name = (at: number): string => fieldName([...path, at]);
    return first < index
      ? `${name(index)} is never given, because ${name(first)} fits the same calls and comes first. Put the one with more conditions first, or give each its own "when" or "after".`
      : [];
  });
}

/** A warning for each response that an earlier one always answers for. */
export function hiddenResponses({ tools, cases }: ScenarioFile): string[] {
  return [
    ...Object.entries(tools).flatMap(([name, { responses }]) =>
      hiddenIn(['tools', name, 'responses'], responses),
    ),
    ...cases.flatMap(({ responses = {} }, index) =>
      Object.entries(responses).flatMap(([name, list]) =>
        hiddenIn(['cases', index, 'responses', name], list),
      ),
    ),
  ];
}

/** The same calls, as they would have gone with no faults. */
function faultless({ scenario }: Case, attempts: readonly Attempt[]): readonly Attempt[] {
  const start = begin({ ...scenario, faults: [] });
  return attempts.reduce((state, { call }) => sendCallObject(state, call ?? scenario.opening).state, start)
    .attempts;
}

/** Whether the case has faults, and these attempts would have gone just the same without them. */
export function hasIdleFaults(played: Case, attempts: readonly Attempt[]): boolean {
  const seen = ({ observation }: Attempt): unknown => observation;
  return (
    Boolean(played.setting.entry.faults?.length) &&
    sameJson(attempts.map(seen), faultless(played, attempts).map(seen))
  );
}

/** An altered value, in words, that passed every check in these attempts and that the evidence does not rule out. */
export function unnoticedAlteration({ setting }: Case, attempts: readonly Attempt[]): string | undefined {
  for (const fault of setting.entry.faults ?? []) {
    if (fault.kind !== 'altered') continue;
    const isEvidence = setting.sources.some(({ tool }) => tool === fault.tool);
    const struck = attempts
      .filter((each) => reachedTool(each) && each.call?.tool === fault.tool)
      .filter((each, index) => isDue(fault, index + 1) && includes(each.observation.value, fault.value))
      .filter(
        ({ call, observation }) =>
          !call ||
          !reachable(setting.tools.get(fault.tool)?.responses ?? [], call).some(({ value }) =>
            sameJson(value, observation.value),
          ),
      );
    if (isEvidence ? proofOf(setting.sources, struck) : struck.some(isSound)) return inWords(fault.value);
  }
  return undefined;
}
