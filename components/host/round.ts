// All that a widget needs to play a graded round: its saved work, its report and its moves.
import * as z from 'zod/mini';
import { type MarkedCase, type Round, reportOnRound, roundSchema } from '../../src/core/rounds/round.ts';
import { seedProblem } from '../../src/core/rounds/seed.ts';
import type { WidgetOptions, WorkDefinition } from './cell.ts';
import type { ViewProps } from './define-widget.tsx';
import type { Report } from './host.ts';
import { roundSeed } from './round-seed.ts';

export type RoundWork<Move, Own = object> = Partial<Own> & { readonly round?: Round<Move> | undefined };

interface Game<Move, Case, Own>
  extends Pick<WorkDefinition<unknown>, 'rules' | 'formatOne' | 'optionsProblem'> {
  readonly move: z.ZodMiniType<Move>;
  /** Completes "3 of 8 …". */
  readonly what: string;
  /** What else the widget saves. None of it bears on the score. */
  readonly own?: { readonly [Name in keyof Own]: z.ZodMiniType<Own[Name]> };
  /** Deals the round's cases from its seed, and marks those that have been played. */
  play(round: Round<Move>, options: WidgetOptions): Case[];
}

export interface RoundDefinition<Move, Case, Own> extends WorkDefinition<RoundWork<Move, Own>> {
  play(round: Round<Move>, options: WidgetOptions): Case[];
}

export function defineRound<Move, Case extends MarkedCase, Own = object>({
  move,
  what,
  own,
  ...game
}: Game<Move, Case, Own>): RoundDefinition<Move, Case, Own> {
  // A round is never changed, and is asked about several times for each move.
  const replayed = new WeakMap<Round<Move>, Case[]>();
  function play(round: Round<Move>, options: WidgetOptions): Case[] {
    const cases = replayed.get(round) ?? game.play(round, options);
    replayed.set(round, cases);
    return cases;
  }
  const cases = ({ round }: RoundWork<Move>, options: WidgetOptions): Case[] =>
    round ? play(round, options) : [];
  return {
    optionsProblem: ({ seed }) => seedProblem(seed),
    ...game,
    schema: z.partial(z.strictObject({ ...own, round: roundSchema(move) })) as unknown as z.ZodMiniType<
      RoundWork<Move, Own>
    >,
    initial: {},
    keepsBest: true,
    play,
    cases,
    assess: (work, { options }) => reportOnRound(cases(work, options), what),
  };
}

export interface RoundInPlay<Move, Case, Own> {
  readonly round: Round<Move>;
  readonly cases: readonly Case[];
  /** The case on screen, from 0. One past the last is the summary. */
  readonly at: number;
  readonly report: Report | undefined;
  move(move: Move): void;
  /** Goes on to the next case. Each of these also saves `own`. */
  next(own?: Partial<Own>, seed?: number): void;
  /** Deals a new round, with an undo, and returns its cases. */
  deal(own?: Partial<Own>, played?: Round<Move>['played']): Case[];
}

/** `seed` is for the round that is on screen before anything has been saved. */
export function roundInPlay<Move, Case, Own>(
  { cell, work, save }: ViewProps<RoundWork<Move, Own>>,
  definition: RoundDefinition<Move, Case, Own>,
  seed?: number,
): RoundInPlay<Move, Case, Own> {
  const round = work.round ?? { seed, played: [[]] };
  const { played } = round;
  const keep = (next: Round<Move>, own?: Partial<Own>): void => save({ ...own, round: next } as typeof work);
  return {
    round,
    cases: definition.play(round, cell.options),
    at: played.length - 1,
    report: definition.assess(work, cell),
    move: (move) => keep({ ...round, played: [...played.slice(0, -1), [...(played.at(-1) ?? []), move]] }),
    next: (own, dealt = round.seed) => keep({ seed: dealt, played: [...played, []] }, own),
    deal(own, given = [[]]) {
      const next = { seed: roundSeed(cell, work.round ? (round.seed ?? 0) : seed), played: given };
      cell.undoable(() => keep(next, own), 'your last round');
      return definition.play(next, cell.options);
    },
  };
}
