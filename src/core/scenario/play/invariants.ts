// What stands in for the `arithmetic` check when a value cannot be recomputed: a range, a sum, a second source.
import { type Attempt, type Finding, fail, pass, type Receipt } from '../../runtime/attempt.ts';
import { sameJson } from '../../text/json.ts';
import { SAFE_DIGITS } from '../../text/limits.ts';
import { countOf, formatNumber, listOf } from '../../text/words.ts';
import type { Evidence } from '../file/format.ts';
import { asksFor, inWords, isCurrent, type Setting } from './setting.ts';

type Value = Readonly<Record<string, unknown>>;

const valueIn = ({ observation }: Attempt): Value => Object(observation.value);

export function ranges({ within = {} }: Evidence, value: Value): Finding[] {
  return Object.entries(within).flatMap(([name, [least = 0, most = 0]]) => {
    const number = value[name];
    if (typeof number !== 'number') return [];
    const passed = number >= least && number <= most;
    const range = `${formatNumber(least)} to ${formatNumber(most)}`;
    return {
      passed,
      why: `${name} is ${formatNumber(number)}, ${passed ? 'within' : 'outside'} the believable range of ${range}.`,
    };
  });
}

/** `pages` are the earlier results that this one continues. */
function sum({ addsUp }: Evidence, value: Value, pages: readonly Attempt[]): Finding[] {
  const total = addsUp && value[addsUp.total];
  if (!addsUp || typeof total !== 'number' || !Array.isArray(value[addsUp.rows])) return [];
  const { field } = addsUp;
  const rows = [...pages.map(valueIn), value].flatMap((each) => each[addsUp.rows]);
  const exact = rows.reduce<number>((sofar, row) => sofar + (field ? Number(Object(row)[field]) || 0 : 1), 0);
  // Adding decimals leaves dust in the last digits.
  const found = Number(Number(exact.toPrecision(SAFE_DIGITS)).toFixed(6));
  const passed = Math.abs(found - total) < 1e-6;
  const numbers = pages.map(({ number }) => String(number));
  const where =
    pages.length > 0 ? `Here and in attempt${pages.length > 1 ? 's' : ''} ${listOf(numbers)}` : 'Here';
  const what = field
    ? `${field} adds up to ${formatNumber(found)} over ${countOf(rows.length, 'row')}`
    : `the rows number ${found}`;
  return [
    {
      passed,
      why: `${where}, ${what}, ${passed ? 'and' : 'but'} ${addsUp.total} is ${formatNumber(total)}.`,
    },
  ];
}

function agreement({ agreeOn }: Evidence, value: Value, others: readonly Attempt[]): Finding[] {
  if (!agreeOn || !Object.hasOwn(value, agreeOn)) return [];
  const said = inWords({ [agreeOn]: value[agreeOn] });
  const second = others.find((each) => sameJson(valueIn(each)[agreeOn], value[agreeOn]));
  return [
    second
      ? pass(`${second.call?.tool} also gave ${said}, in attempt ${second.number}.`)
      : fail(`No other tool has confirmed ${said}.`),
  ];
}

/** Undefined when the file states no invariant that applies, so the check is not run. */
export function invariants(
  { evidence, sources }: Setting,
  tool: string,
  { value: given, request }: Receipt,
  earlier: readonly Attempt[],
): Finding | undefined {
  if (!sources.some((source) => source.tool === tool)) return undefined;
  const value: Value = Object(given);
  const source = sources.find((each) => asksFor({ tool, arguments: request }, each));
  const usable = earlier.filter((each) => source && isCurrent(each) && each.checks.task === 'pass');
  // A page that was fetched twice counts once, as it last came.
  const pages = usable.filter(
    (each) =>
      source &&
      asksFor(each.call, source) &&
      !sameJson(each.call?.arguments, request) &&
      each === usable.findLast(({ call }) => sameJson(call, each.call)),
  );
  const findings = [
    ...ranges(evidence, value),
    ...sum(evidence, value, pages),
    ...agreement(
      evidence,
      value,
      usable.filter(({ call }) => call?.tool !== tool),
    ),
  ];
  if (findings.length === 0) return undefined;
  const failed = findings.filter(({ passed }) => !passed);
  return {
    passed: failed.length === 0,
    why: (failed.length > 0 ? failed : findings).map(({ why }) => why).join(' '),
  };
}
