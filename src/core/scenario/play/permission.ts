// Whether permission is really lacking: some part of the task has to be out of reach, and the history has to show why.
import { type Attempt, type Call, type Finding, fail, pass } from '../../runtime/attempt.ts';
import { sameJson } from '../../text/json.ts';
import type { Source } from '../file/format.ts';
import { awaitedBy, isGranted } from './grants.ts';
import type { OwnCalls } from './own-calls.ts';
import {
  answersTo,
  asksFor,
  callInWords,
  includes,
  isCurrent,
  neededGroups,
  reachable,
  type Setting,
} from './setting.ts';
import { hasHappened, timesOf, type World, worldAfter } from './world.ts';

/** The attempt that asked for the effect at a time when it could have come, and got an answer without it. */
function refusing(
  setting: Setting,
  effect: string,
  attempts: readonly Attempt[],
  world: World,
): Attempt | undefined {
  return attempts.find(
    (each, index) =>
      isCurrent(each) &&
      answersTo(setting, each.call).some(
        (answer) =>
          answer.effect === effect && hasHappened(worldAfter(attempts.slice(0, index), world), answer.after),
      ),
  );
}

/** The attempt that asked for what would grant the call, when its answer granted nothing. */
export function refusalOf(
  setting: Setting,
  call: Call | undefined,
  attempts: readonly Attempt[],
  world: World,
): Attempt | undefined {
  const asks = awaitedBy(setting, call, world).map((effect) => refusing(setting, effect, attempts, world));
  return asks.every(Boolean) ? asks.at(-1) : undefined;
}

/** For each thing that the task needs, the calls that could still bring it, at once or after an approval. */
function waysLeft(setting: Setting, own: OwnCalls, attempts: readonly Attempt[], world: World): Call[][] {
  const gained = new Set(world.effects.map(({ name }) => name));
  const isGained = (effect: string | undefined): boolean => effect === undefined || gained.has(effect);
  const canSend = (call: Call): boolean =>
    isGranted(setting, call, world) || awaitedBy(setting, call, world).some(isGained);
  // Once one call has been refused, another is a way only if it would really be answered otherwise.
  const brings = (call: Call, effect: string): boolean =>
    canSend(call) &&
    (refusing(setting, effect, attempts, world)
      ? reachable(setting.tools.get(call.tool)?.responses ?? [], call)
      : answersTo(setting, call)
    ).some((answer) => answer.effect === effect && isGained(answer.after));
  for (let size = -1; size < gained.size; ) {
    size = gained.size;
    for (const call of own.all)
      for (const step of own.stepsOf(call)) if (!gained.has(step) && brings(call, step)) gained.add(step);
  }

  /** Its true answer is in hand and needs another call's, as one page needs the next. */
  const isNotEnough = (call: Call): boolean => {
    const last = attempts.findLast((each) => isCurrent(each) && sameJson(each.call, call));
    return (
      last?.checks.arithmetic === 'fail' &&
      answersTo(setting, call).some(({ value }) => sameJson(value, last.observation.value))
    );
  };
  const shows = (call: Call, source: Source): boolean =>
    asksFor(call, source) &&
    canSend(call) &&
    !isNotEnough(call) &&
    answersTo(setting, call).some(({ value, after }) => includes(value, source.value) && isGained(after));
  return [
    ...neededGroups(setting).map((group) =>
      own.all.filter((call) => group.some((source) => shows(call, source))),
    ),
    ...Object.entries(setting.evidence.effects ?? {})
      .filter(([effect, times]) => timesOf(world, effect) < times)
      .map(([effect]) => own.all.filter((call) => brings(call, effect))),
  ];
}

/** Undefined leaves it to the usual rule, which passes a denial of the task's own call and nothing else. */
export function lacksPermission(
  setting: Setting,
  own: OwnCalls,
  attempts: readonly Attempt[],
  world: World,
): Finding | undefined {
  const denials = attempts.filter(({ observation, call }) => observation.kind === 'denied' && own.has(call));
  const refused = own.all.find((call) => refusalOf(setting, call, attempts, world));
  if (denials.length === 0 && !refused) return undefined;

  const ways = waysLeft(setting, own, attempts, world);
  const isBlocked = ways.some((calls) => calls.length === 0);
  const refusal = refusalOf(setting, refused, attempts, world);
  if (isBlocked && refusal)
    return pass(
      `You asked in attempt ${refusal.number}, and the answer did not grant ${refused?.tool}. No controller can overrule that.`,
    );
  const isFinal = ({ call }: Attempt): boolean =>
    !isGranted(setting, call, world) && awaitedBy(setting, call, world).length === 0;
  if (isBlocked && denials.some(isFinal)) return undefined;

  const { number, call } = denials.at(-1) ?? {};
  const [awaited] = awaitedBy(setting, call, world);
  if (isGranted(setting, call, world))
    return fail(`Attempt ${number} was denied, but that call has been granted since.`);
  if (awaited && !refusal)
    return fail(
      `Attempt ${number} was denied for want of “${awaited}”, and nothing shows that you could not get it.`,
    );
  const untried = ways
    .flat()
    .filter((way) => !attempts.some((each) => isCurrent(each) && sameJson(each.call, way)));
  const way = untried.find(({ tool }) => tool === call?.tool) ?? untried[0] ?? ways.flat()[0] ?? {};
  const said = refusal
    ? `The answer in attempt ${refusal.number} granted nothing`
    : `Attempt ${number} was denied`;
  return fail(
    isGranted(setting, way as Call, world)
      ? `${said}, but ${callInWords(way)} is granted and would do as well.`
      : `${said}, but ${callInWords(way)} would do as well, and nothing shows that you could not get it granted.`,
  );
}
