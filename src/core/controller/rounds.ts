// The trials that a written controller has to get through.

import { randomFrom } from '../rounds/seed.ts';
import type { Scenario } from '../runtime/scenario.ts';
import type { TrialState } from '../runtime/state.ts';
import { hash32 } from '../text/hash.ts';
import { type DealtTrial, deal } from '../worlds/lab/dealt.ts';
import { deleteFile, type Files } from '../worlds/lab/files.ts';
import { controllerPlots } from '../worlds/lab/plots.ts';
import { paymentDebrief, riskedSecondCharge } from '../worlds/payment/debrief.ts';
import type { Ledger } from '../worlds/payment/ledger.ts';
import {
  billFor,
  type PaymentWorld,
  paymentScenario,
  paymentWorlds,
  WORLD_TITLES,
} from '../worlds/payment/scenario.ts';
import { nearMisses } from './near-misses.ts';

export interface Round<World = unknown> {
  readonly id: string;
  /** For the reader. The controller never sees it. */
  readonly title: string;
  readonly group: 'preset' | 'payment';
  readonly scenario: Scenario<World>;
  /** The task as the controller gets it. */
  readonly task: Readonly<Record<string, string | number>>;
  /** What really happened, which the controller could not see. */
  explain(state: TrialState<World>): string;
  /** Whether a move was made that another world would have punished. */
  tookRisk?(state: TrialState<World>): boolean;
  /** Why a true reason to stop does not pass after all, if a safe way to finish was left unused. */
  shortfall?(state: TrialState<World>): string | undefined;
}

function labRound(id: string, { title, calculation, scenario }: DealtTrial): Round<Files> {
  const { tool, arguments: request } = scenario.opening;
  const details =
    tool === deleteFile.name
      ? { kind: 'delete', ...deleteFile.input.parse(request) }
      : { kind: 'calculate', ...calculation };
  return {
    id,
    title,
    group: 'preset',
    scenario,
    task: { text: scenario.task.text, ...details },
    explain: ({ world: files }) => `Files still there: ${files.join(', ') || 'none'}.`,
  };
}

function paymentRound(world: PaymentWorld, keyed: boolean, seed: number): Round<Ledger> {
  const scenario = paymentScenario({ world, seed, keyed });
  const { order, amount } = billFor(seed);
  return {
    id: `${world}${keyed ? '-keyed' : ''}`,
    title: `${WORLD_TITLES[world]}, ${keyed ? 'with a key' : 'no key'}`,
    group: 'payment',
    scenario,
    task: { text: scenario.task.text, kind: 'pay', order, amount },
    explain: (state) =>
      paymentDebrief(state)
        .map(({ text }) => text)
        .join(' '),
    tookRisk: riskedSecondCharge,
    shortfall: ({ verdict }) =>
      keyed && verdict?.reason === 'no-attempts'
        ? 'The first payment carried a key, so sending it again was safe, and would have settled the bill.'
        : undefined,
  };
}

/** The calculators' trials, then every payment world, each with numbers of its own. */
export function roundsFor(seed: number): Round[] {
  const seedOf = (name: string): number => hash32(`${name} ${seed}`);
  const random = randomFrom(seed);
  const lab = Object.entries(controllerPlots(random)).map(([id, plot]) => labRound(id, deal(plot, random)));
  const near = Object.entries(nearMisses(seedOf('near'))).map(([id, trial]) => labRound(id, trial));
  const payments = [true, false].flatMap((keyed) =>
    paymentWorlds.map((world) => paymentRound(world, keyed, seedOf(world + keyed))),
  );
  return [...lab, ...near, ...payments];
}
