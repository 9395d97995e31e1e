// The trials that a model sits. Only this file knows how the course deals and marks them.
import type { Guide } from '../describe/guide.ts';
import type { Remark } from '../describe/remark.ts';
import type { Mark } from '../rounds/mark.ts';
import { type Misreading, misreadingIn } from '../rounds/misreading.ts';
import { playCases, type RoundCase } from '../rounds/round.ts';
import { randomFrom } from '../rounds/seed.ts';
import type { Move } from '../runtime/moves.ts';
import type { TrialState } from '../runtime/state.ts';
import type { ScenarioFile } from '../scenario/file/format.ts';
import { casesOf } from '../scenario/play/cases.ts';
import { guideTo } from '../scenario/play/guide.ts';
import { fingerprintOf, misreadingOf } from '../scenario/play/round.ts';
import { hash32 } from '../text/hash.ts';
import { pretty } from '../text/json.ts';
import { gradedLabGuide } from '../worlds/lab/guide.ts';
import { mysteryCases } from '../worlds/lab/mystery.ts';
import type { LabState } from '../worlds/lab/record.ts';
import { paymentDebrief } from '../worlds/payment/debrief.ts';
import { paymentRound, playWorld } from '../worlds/payment/round.ts';
import { billFor, statusCall, WORLD_TITLES } from '../worlds/payment/scenario.ts';

/** Raise it with any change to how a trial is marked. A report made under other rules is kept as a record. */
export const RULES = 3;

export const COURSE_TRIALS = ['lab', 'payment'] as const;

export interface Played<World = unknown> {
  readonly state: TrialState<World>;
  /** Undefined until the trial stops. */
  readonly mark: Mark | undefined;
  readonly misreading?: Misreading | undefined;
}

export interface Trial<World = unknown> {
  /** `lab`, `payment`, or a scenario's name. */
  readonly set: string;
  /** Its place in the set as dealt, from 1. */
  readonly number: number;
  /** Never shown to the controller before it stops. */
  readonly title: string;
  /** Changes when the seed or the scenario deals something else in this place. */
  readonly id: number;
  /** Absent for the lab and the payment. */
  readonly file?: ScenarioFile;
  readonly guide: Guide<World>;
  /** What a reader's editor starts from, where the opening call lacks a field that they may want. */
  readonly firstDraft?: string;
  /** The reader's debrief, less what it says of inspecting, which a model neither does nor skips. */
  remarksOnModel(state: TrialState<World>): readonly Remark[];
  /** From the start, which includes the opening call where a reader's round has sent it. */
  play(moves: readonly Move[]): Played<World>;
}

type Dealt<World> = Omit<Trial<World>, 'set' | 'number' | 'id'>;

const inRound = <World>(dealt: RoundCase<World>, moves: readonly Move[]) =>
  playCases([dealt], [moves])[0] as ReturnType<typeof playCases<World>>[number];

const lab = (seed: number): Dealt<unknown>[] =>
  mysteryCases(seed).map((dealt) => ({
    title: dealt.title,
    guide: gradedLabGuide,
    remarksOnModel: (state: LabState) => gradedLabGuide.debrief({ ...state, verdict: undefined }),
    play: (moves) => inRound(dealt, moves),
  }));

const payment = (seed: number): Dealt<unknown>[] =>
  paymentRound({ seed, played: [] }).map(({ world, state: { scenario } }) => ({
    title: WORLD_TITLES[world],
    guide: {
      switched: (call) =>
        call?.tool === scenario.opening.tool ? statusCall(billFor(seed)) : scenario.opening,
      debrief: paymentDebrief,
    },
    firstDraft: pretty({ ...scenario.opening, arguments: billFor(seed) }),
    remarksOnModel: paymentDebrief,
    play(moves) {
      const { state } = playWorld(world, seed, moves);
      const mark = state.verdict;
      return { state, mark, misreading: mark?.passed === false ? misreadingIn(state) : undefined };
    },
  }));

const scenario = (file: ScenarioFile, seed: number): Dealt<unknown>[] =>
  randomFrom(seed)
    .shuffle(casesOf(file))
    .map((dealt) => ({
      title: dealt.title,
      file,
      guide: guideTo(dealt),
      remarksOnModel: guideTo(dealt).debrief,
      play(moves) {
        const played = inRound(dealt, moves);
        return { ...played, misreading: misreadingOf({ ...dealt, ...played }) };
      },
    }));

/** What a reader's graded round deals from this seed. Empty for a set that is not known. */
export function dealTrials(set: string, seed: number, scenarios: ReadonlyMap<string, ScenarioFile>): Trial[] {
  const file = scenarios.get(set);
  const dealt = file
    ? scenario(file, seed)
    : set === 'lab'
      ? lab(seed)
      : set === 'payment'
        ? payment(seed)
        : [];
  return dealt.map((trial, index) => {
    const { task, opening } = trial.play([]).state.scenario;
    const id = hash32(
      JSON.stringify([seed, index, file ? fingerprintOf(file) : [trial.title, task.text, opening]]),
    );
    return { ...trial, set, number: index + 1, id };
  });
}
