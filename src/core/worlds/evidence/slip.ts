// A response as a slip of paper. Which lines are wrong, and why, is read from the checks that really ran.
import { summariseCall } from '../../describe/summary.ts';
import { type Attempt, type CheckName, failedChecks } from '../../runtime/attempt.ts';
import { sendCallObject } from '../../runtime/dispatch.ts';
import type { Scenario } from '../../runtime/scenario.ts';
import { begin } from '../../runtime/state.ts';
import { isRecord, sameJson } from '../../text/json.ts';
import { countOf, formatNumber } from '../../text/words.ts';
import { clockAt, type Errand } from './errands.ts';

/** `when` is the time of a fact that ages, and otherwise the revision. */
export const lineNames = ['request', 'first', 'second', 'value', 'when'] as const;
export type LineName = (typeof lineNames)[number];

export interface Line {
  readonly name: LineName;
  readonly label: string;
  /** Undefined when the response lacks it. */
  readonly shown: string | undefined;
}

export interface Defect {
  readonly check: CheckName;
  /** The line to mark, and then any others that can fairly be called wrong. */
  readonly lines: readonly LineName[];
  readonly why: string;
}

export interface Slip {
  readonly task: string;
  readonly call: string;
  readonly lines: readonly Line[];
  readonly defect: Defect | undefined;
  readonly attempt: Attempt;
}

function answerLines(value: unknown, errand: Errand | undefined): Line[] {
  if (!errand || !isRecord(value))
    return [{ name: 'value', label: 'value', shown: formatNumber(Number(value)) }];
  const { parts, amount } = value as { parts: number[]; amount: unknown };
  return [
    ...(errand.parts ?? []).map(
      (label, at): Line => ({ name: at ? 'second' : 'first', label, shown: errand.show(Number(parts[at])) }),
    ),
    {
      name: 'value',
      label: errand.label,
      shown: typeof amount === 'number' ? errand.show(amount) : `${amount}`,
    },
  ];
}

function defectOf<World>({ task }: Scenario<World>, slip: Omit<Slip, 'defect'>): Defect | undefined {
  const { attempt, call, lines } = slip;
  const { observation, findings } = attempt;
  const [check] = failedChecks(attempt);
  if (!check) return undefined;
  const shown = (wanted: LineName): string | undefined => lines.find(({ name }) => name === wanted)?.shown;
  const request = shown('request');
  if (observation.kind !== 'result') {
    return request
      ? {
          check,
          lines: ['value'],
          why: `“${shown('value')}” is not a number, and a guess at it is no evidence.`,
        }
      : {
          check,
          lines: ['request'],
          why: 'The request is missing, so this could be the answer to anything.',
        };
  }
  if (check === 'arithmetic')
    return { check, lines: ['value', 'first', 'second'], why: `${findings.arithmetic?.why}` };

  // A product can be worked out, so the reader may see that this value is not the one that the task needs.
  const value: LineName[] = typeof observation.value === 'number' ? ['value'] : [];
  if (check === 'task') {
    const why = `The call asked for ${call}, and the tool did just that. It is not what the task wants.`;
    return { check, lines: ['request', ...value], why };
  }
  if (!sameJson(observation.request, attempt.call?.arguments)) {
    const when: LineName[] = observation.revision === attempt.number ? [] : ['when'];
    const why = `The call asked for ${call}, but this is the receipt for ${request}. It belongs to another call.`;
    return { check, lines: ['request', ...value, ...when], why };
  }
  const hours = (Date.parse(`${task.freshness?.now}`) - Date.parse(`${observation.timestamp}`)) / 3_600_000;
  const why = `It was true at ${shown('when')}, over ${countOf(Math.floor(hours), 'hour')} ago. The task allows ${task.freshness?.minutes} minutes.`;
  return { check, lines: ['when'], why };
}

/** Sends the scenario's opening call. Without an errand, it is the calculator's. */
export function slipOf<World>(scenario: Scenario<World>, errand?: Errand): Slip {
  const { attempt } = sendCallObject(begin(scenario), scenario.opening);
  const tool = scenario.tools.find(({ name }) => name === scenario.opening.tool);
  const { request, value, revision, timestamp } = isRecord(attempt.response)
    ? attempt.response
    : ({} as never);
  const lines: Line[] = [
    { name: 'request', label: 'request', shown: request ? tool?.summarise(request) : undefined },
    ...answerLines(value, errand),
    timestamp
      ? { name: 'when', label: 'as of', shown: clockAt(`${timestamp}`) }
      : { name: 'when', label: 'revision', shown: `${revision}` },
  ];
  const slip = { task: scenario.task.text, call: summariseCall(attempt, scenario.tools), lines, attempt };
  return { ...slip, defect: defectOf(scenario, slip) };
}
