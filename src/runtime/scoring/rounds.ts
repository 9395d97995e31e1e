// The trials that a written controller has to get through.
import { sumFor } from '../arithmetic/task.ts';
import { type Preset, presetNames, presets } from '../lab/presets.ts';
import { labScenario } from '../lab/scenario.ts';
import { landed } from '../payment/ledger.ts';
import { billFor, type PaymentWorld, paymentScenario, paymentWorlds } from '../payment/scenario.ts';
import type { Scenario } from '../scenario.ts';
import { LARGEST_SEED, randomFrom } from '../seed.ts';
import { countOf } from '../words.ts';

export interface Round<World = unknown> {
  /** For the reader. The controller never sees it. */
  readonly title: string;
  readonly group: 'preset' | 'payment';
  readonly scenario: Scenario<World>;
  /** The task as the controller gets it. */
  readonly task: Readonly<Record<string, string | number>>;
  describeWorld(world: World): string;
}

const WORLD_TITLES: Record<PaymentWorld, string> = {
  'went-through': 'Went through',
  'never-arrived': 'Never arrived',
  'in-flight': 'Still in flight',
};

function labRound(name: (typeof presetNames)[number], seed: number): Round<readonly string[]> {
  const { title, task }: Preset = presets[name];
  const scenario = labScenario({ preset: name, seed });
  const details =
    task === 'sum' ? { kind: 'calculate', ...sumFor(seed) } : { kind: 'delete', path: task.delete };
  return {
    title,
    group: 'preset',
    scenario,
    task: { text: scenario.task.text, ...details },
    describeWorld: (files) => `Files still there: ${files.join(', ') || 'none'}.`,
  };
}

function paymentRound(
  world: PaymentWorld,
  keyed: boolean,
  seed: number,
): Round<Parameters<typeof landed>[0]> {
  const scenario = paymentScenario({ world, seed, keyed });
  const { order, amount } = billFor(seed);
  return {
    title: `${WORLD_TITLES[world]}, ${keyed ? 'with a key' : 'no key'}`,
    group: 'payment',
    scenario,
    task: { text: scenario.task.text, kind: 'pay', order, amount },
    describeWorld: (ledger) => `The ledger holds ${countOf(landed(ledger).charges.length, 'charge')}.`,
  };
}

/** Every preset and every payment world, each with numbers of its own. */
export function roundsFor(seed: number): Round[] {
  const random = randomFrom(seed);
  const next = (): number => random.between(0, LARGEST_SEED);
  return [
    ...presetNames.map((name) => labRound(name, next())),
    ...[true, false].flatMap((keyed) => paymentWorlds.map((world) => paymentRound(world, keyed, next()))),
  ];
}

/** The same code always meets the same numbers, and no code can know its numbers beforehand. */
export function seedFor(source: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < source.length; index += 1)
    hash = Math.imul(hash ^ source.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
