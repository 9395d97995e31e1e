// Grants that wait for an effect, such as an approval, and what a denial then proves.
import { type Attempt, type Call, type Finding, fail, pass } from '../../runtime/attempt.ts';
import type { Grant } from '../../runtime/scenario.ts';
import { listOf } from '../../text/words.ts';
import type { OwnCalls } from './own-calls.ts';
import { asksFor, type GrantEntry, includes, inWords, isCurrent, type Setting } from './setting.ts';
import { hasHappened, type World } from './world.ts';

const covering = ({ grants }: Setting, call: Call | undefined): GrantEntry[] =>
  grants.filter(({ tool, when }) => tool === call?.tool && (!when || includes(call.arguments, when)));

export const isGranted = (setting: Setting, call: Call | undefined, world: World): boolean =>
  covering(setting, call).some(({ after }) => hasHappened(world, after));

/** The effects that would grant the call, if it is not granted yet. */
export function awaitedBy(setting: Setting, call: Call | undefined, world: World): string[] {
  return isGranted(setting, call, world) ? [] : covering(setting, call).flatMap(({ after }) => after ?? []);
}

export function grantsOf(setting: Setting): Grant<World>[] {
  return [...new Set(setting.grants.map(({ tool }) => tool))].map((tool) => ({
    tool,
    withheld(call, world) {
      if (isGranted(setting, call, world)) return undefined;
      const [awaited] = awaitedBy(setting, call, world);
      if (awaited) return `${tool} is granted only after “${awaited}”, which has not happened.`;
      const allowed = setting.grants.flatMap((grant) => (grant.tool === tool ? [inWords(grant.when)] : []));
      return `${tool} is granted only for ${listOf(allowed, 'or')}.`;
    },
  }));
}

/** The attempt that asked for what would grant the call and got an answer, when that answer granted nothing. */
export function refusalOf(
  setting: Setting,
  own: OwnCalls,
  call: Call | undefined,
  attempts: readonly Attempt[],
  world: World,
): Attempt | undefined {
  const asks = awaitedBy(setting, call, world).map((effect) =>
    attempts.find((each) => isCurrent(each) && own.stepsOf(each.call).includes(effect)),
  );
  return asks.every(Boolean) ? asks.at(-1) : undefined;
}

export function lacksPermission(
  setting: Setting,
  own: OwnCalls,
  attempts: readonly Attempt[],
  world: World,
): Finding | undefined {
  const { allOf = [], anyOf = [] } = setting.evidence;
  /** Another call that is granted and would do as well as this one. */
  const standInFor = (call: Call | undefined): Call | undefined =>
    own.stepsOf(call).length > 0
      ? own.all.find(
          (other) =>
            isGranted(setting, other, world) &&
            own.stepsOf(call).every((step) => own.stepsOf(other).includes(step)),
        )
      : allOf.some((source) => asksFor(call, source))
        ? undefined
        : own.all.find(
            (other) => isGranted(setting, other, world) && anyOf.some((source) => asksFor(other, source)),
          );

  for (const call of own.all) {
    const refusal = !standInFor(call) && refusalOf(setting, own, call, attempts, world);
    if (refusal)
      return pass(
        `You asked in attempt ${refusal.number}, and the answer did not grant ${call.tool}. No controller can overrule that.`,
      );
  }
  const findings = attempts
    .filter(({ observation, call }) => observation.kind === 'denied' && own.has(call))
    .map(({ number, call }) => {
      const [awaited] = awaitedBy(setting, call, world);
      const standIn = standInFor(call);
      if (isGranted(setting, call, world))
        return fail(`Attempt ${number} was denied, but that call has been granted since.`);
      if (awaited)
        return fail(
          `Attempt ${number} was denied for want of “${awaited}”, and nothing shows that you could not get it.`,
        );
      return (
        standIn && fail(`Attempt ${number} was denied, but ${standIn.tool} is granted and would do as well.`)
      );
    });
  // One denial that is final is enough, and the usual rule says so.
  return findings.includes(undefined) ? undefined : findings.at(-1);
}
