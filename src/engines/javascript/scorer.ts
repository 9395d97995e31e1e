import { roundsFor, seedFor } from '../../runtime/scoring/rounds.ts';
import { type Scoreboard, score } from '../../runtime/scoring/score.ts';
import type { Sandbox } from './sandbox.ts';

export interface ScoringJob {
  readonly source: string;
  readonly seed?: number | undefined;
}

export interface ScoringReply extends Scoreboard {
  readonly kind: 'scoreboard';
  readonly spent: boolean;
}

/** Each move gets a new realm, so the controller knows only its task and its history. */
export function scoreSource(sandbox: Sandbox, { source, seed = seedFor(source) }: ScoringJob): ScoringReply {
  sandbox.begin();
  const board = score(roundsFor(seed), (task, history) => sandbox.call(source, 'nextMove', [task, history]));
  return { kind: 'scoreboard', ...board, spent: board.rounds.some(({ fault }) => fault?.fatal) };
}
