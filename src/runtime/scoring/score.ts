// Plays a written controller through each round, by the same steps and the same grading as a reader.
import type { Attempt } from '../attempt.ts';
import { isRecord, pretty } from '../json.ts';
import { send } from '../moves.ts';
import { clip } from '../reading/limits.ts';
import { describeValue } from '../reading/shape.ts';
import { attemptsLeft, begin, type StopReason, stopReasons } from '../state.ts';
import { summariseCall } from '../summary.ts';
import { stop } from '../verdict.ts';
import { listOf } from '../words.ts';
import type { Round } from './rounds.ts';

/** What a controller is shown of an attempt. The checks are left out, because making them is its job. */
export type Seen = Pick<Attempt, 'call' | 'observation'>;

export interface Fault {
  readonly message: string;
  readonly line?: number | undefined;
  /** The code ran away, so no further round is played. */
  readonly fatal: boolean;
}

/** The controller's move as JSON, or why there was none. */
export type Decision = { readonly printed: string } & (
  | { readonly json: string | undefined }
  | { readonly fault: Fault }
);

export type Controller = (task: Round['task'], history: readonly Seen[]) => Decision;

export interface Turn {
  readonly attempt: Attempt;
  readonly summary: string;
  /** What the controller printed when it was shown the history up to this attempt. */
  readonly printed: string;
}

export interface RoundResult extends Pick<Round, 'title' | 'group' | 'task'> {
  readonly status: 'pass' | 'fail' | 'not-run';
  readonly turns: readonly Turn[];
  readonly stop?: StopReason;
  readonly fault?: Fault;
  readonly message: string;
  readonly world: string;
}

export interface Scoreboard {
  readonly rounds: readonly RoundResult[];
  readonly passed: number;
}

const MOVES = 'Return a call, { tool, arguments }, or a stop, { stop: reason }.';

function readMove(decision: Decision): { call: string } | { stop: StopReason } | { fault: Fault } {
  if ('fault' in decision) return decision;
  const unusable = (message: string): { fault: Fault } => ({ fault: { message, fatal: false } });
  if (decision.json === undefined) return unusable(`The controller returned no move. ${MOVES}`);
  const move: unknown = JSON.parse(decision.json);
  if (!isRecord(move) || !('stop' in move)) return { call: clip(decision.json) };
  if ('tool' in move) return unusable(`The controller returned a call and a stop at once. ${MOVES}`);
  const reason = stopReasons.find((each) => each === move.stop);
  if (reason) return { stop: reason };
  return unusable(
    `The reason to stop must be ${listOf(stopReasons, 'or')}, but ${describeValue(move.stop)} came.`,
  );
}

function playRound({ title, group, task, scenario, describeWorld }: Round, decide: Controller): RoundResult {
  let { state, attempt } = send(begin(scenario), pretty(scenario.opening));
  const turns: Turn[] = [];
  for (;;) {
    const decision = decide(
      task,
      state.attempts.map(({ call, observation }) => ({ call, observation })),
    );
    turns.push({ attempt, summary: summariseCall(attempt, scenario.tools), printed: decision.printed });
    const move = readMove(decision);
    const ending = { title, group, task, turns, world: describeWorld(state.world) };
    if ('fault' in move) return { ...ending, status: 'fail', fault: move.fault, message: move.fault.message };
    if ('stop' in move) {
      const { passed, message } = stop(state, move.stop).verdict;
      return { ...ending, status: passed ? 'pass' : 'fail', stop: move.stop, message };
    }
    if (attemptsLeft(state) === 0) {
      const message = `All ${scenario.allowance} attempts were used, and the controller proposed another call instead of stopping. Nothing ran.`;
      return { ...ending, status: 'fail', message };
    }
    ({ state, attempt } = send(state, move.call));
  }
}

export function score(rounds: readonly Round[], decide: Controller): Scoreboard {
  const results: RoundResult[] = [];
  for (const round of rounds) {
    const { title, group, task } = round;
    const message = 'Not run, because the code ran away in an earlier trial.';
    results.push(
      results.some(({ fault }) => fault?.fatal)
        ? { title, group, task, status: 'not-run', turns: [], message, world: '' }
        : playRound(round, decide),
    );
  }
  return { rounds: results, passed: results.filter(({ status }) => status === 'pass').length };
}
