// Grants, which may cover only some arguments, or wait for an effect such as an approval.
import type { Call } from '../../runtime/attempt.ts';
import type { Grant } from '../../runtime/scenario.ts';
import { listOf } from '../../text/words.ts';
import { type GrantEntry, includes, inWords, type Setting } from './setting.ts';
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
