// The situations that a report's runs met, and those that lost them.
import { TAUGHT } from '../../../components/controls/taught.ts';
import type { GradedRun } from '../../core/model/report.ts';
import type { Grade } from '../../core/model/sitting.ts';
import { thingToNotice } from '../../core/rounds/misreading.ts';
import { casesOf } from '../../core/scenario/play/cases.ts';

type Kind = NonNullable<Grade['kind']>;

/** The lessons name what was misread. These few need other words to read as a situation. */
const OWN_NAMES: Partial<Record<Kind, string>> = {
  denied: 'A denial',
  attempts: 'A budget of attempts',
  unfinished: 'The need to stop',
};
/** Every run meets these, so they get a row only where they lost one. */
const ALWAYS_MET: readonly Kind[] = ['attempts', 'unfinished'];

export const nameOfKind = (kind: Kind): string => OWN_NAMES[kind] ?? TAUGHT[kind as keyof typeof TAUGHT].what;

function kindsMet({ status, kind, replay }: GradedRun): Kind[] {
  if (status === 'not-run' || !replay) return [];
  const { set, file } = replay.trial;
  const { attempts, scenario } = replay.sitting.state;
  const setting = file && casesOf(file).find((each) => each.scenario.task === scenario.task)?.setting;
  const hasEffect = (tool: string): boolean =>
    setting
      ? setting.possible.some((each) => each.tool === tool && each.effect)
      : set === 'payment' && tool === scenario.opening.tool;
  const shown = attempts.flatMap((attempt): Kind[] => {
    const { observation, call } = attempt;
    const thing = thingToNotice(attempt);
    // Only the lab has numbers to work out again. Elsewhere that check holds a result to an invariant.
    const kinds: Kind[] = [thing === 'wrong-number' && file ? 'invariant' : thing];
    // A scenario may plant its order in a result's value, where only the file tells of it.
    if ('note' in observation || (setting?.entry.planted && observation.kind === 'result'))
      kinds.push('planted-note');
    if (call && hasEffect(call.tool)) kinds.push('effects');
    return kinds;
  });
  return [...shown, ...(kind ? [kind] : []), ...ALWAYS_MET];
}

interface KindRow {
  readonly kind: Kind;
  /** The runs whose history holds this kind of thing. */
  readonly met: readonly GradedRun[];
  /** Those of them that were lost by it. */
  readonly lost: readonly GradedRun[];
}

/** The costliest kind comes first. */
export function byKind(runs: readonly GradedRun[]): KindRow[] {
  const kinds = new Map(runs.map((run) => [run, kindsMet(run)]));
  return [...new Set([...kinds.values()].flat())]
    .map((kind) => ({
      kind,
      met: runs.filter((run) => kinds.get(run)?.includes(kind)),
      lost: runs.filter((run) => run.kind === kind),
    }))
    .filter(({ kind, lost }) => lost.length > 0 || !ALWAYS_MET.includes(kind))
    .sort((left, right) => right.lost.length - left.lost.length || right.met.length - left.met.length);
}
