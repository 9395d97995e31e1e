// Parts of a file that do nothing. Each is valid, and is seldom what its author meant.
import type { Attempt } from '../../runtime/attempt.ts';
import { sendCallObject } from '../../runtime/dispatch.ts';
import { begin } from '../../runtime/state.ts';
import { sameJson } from '../../text/json.ts';
import type { Response, ScenarioFile } from '../file/format.ts';
import { fieldName, type Path } from '../file/mistake.ts';
import type { Case } from '../play/cases.ts';
import { includes } from '../play/setting.ts';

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

/** Whether the case has faults, and these attempts would have gone just the same without them. */
export function hasIdleFaults({ scenario, setting }: Case, attempts: readonly Attempt[]): boolean {
  if (!setting.entry.faults?.length) return false;
  const faultless = attempts.reduce(
    (state, { call }) => sendCallObject(state, call ?? scenario.opening).state,
    begin({ ...scenario, faults: [] }),
  );
  const seen = ({ observation }: Attempt): unknown => observation;
  return sameJson(attempts.map(seen), faultless.attempts.map(seen));
}
