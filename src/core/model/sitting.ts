// A model's moves, played through a trial. Live runs and saved reports both come this way, so they cannot disagree.
import * as z from 'zod/mini';
import type { Misreading } from '../rounds/misreading.ts';
import type { Attempt, CheckStatus } from '../runtime/attempt.ts';
import { send } from '../runtime/call.ts';
import type { Move } from '../runtime/moves.ts';
import { attemptsLeft, type StopReason, stopReasons } from '../runtime/state.ts';
import { readJson } from '../text/read-json.ts';
import { shapeProblem } from '../text/shape.ts';
import { countOf } from '../text/words.ts';
import type { Played, Trial } from './trials.ts';

/** In one reply. It is far past any allowance, so a later call would have reached no tool. */
export const MOST_CALLS = 32;

export interface ModelCall {
  readonly tool: string;
  /** The text that came. */
  readonly arguments: string;
}

/** One reply. */
export interface ModelMove {
  readonly say?: string | undefined;
  readonly calls: ModelCall[];
}

export const FINISH = 'finish';
export const finishSchema = z.strictObject({ reason: z.enum(stopReasons) });

/** A reply is idle if it neither spends an attempt nor stops. So no trial outlasts its allowance by more than this. */
export const MOST_IDLE = 3;

export interface Answer {
  readonly call: ModelCall;
  /** What the model is told. */
  readonly text: string;
  readonly isError: boolean;
  /** Absent for `finish`, and for a call that came too late to count. */
  readonly attempt?: Attempt | undefined;
}

export interface Turn {
  readonly say: string | undefined;
  /** One for each call, up to a `finish` that was accepted. */
  readonly answers: readonly Answer[];
}

export interface Grade {
  readonly status: CheckStatus;
  readonly message: string;
  /** What lost it. */
  readonly kind?: Misreading | 'unfinished' | undefined;
}

export interface Sitting extends Played {
  readonly turns: readonly Turn[];
  /** Undefined while the model still has a move to make. */
  readonly grade: Grade | undefined;
}

/** An observation as the model gets it. It holds none of the controller's checks. */
export function observationText({ observation }: Attempt, left: number): string {
  const { kind, ...receipt } = observation;
  // A reader sees every button but Stop go grey.
  const next = left === 0 ? `Call ${FINISH} with your reason.` : undefined;
  // Chat Completions has no error flag, so a failure says what it is in its first word.
  return kind === 'result'
    ? JSON.stringify({ ...receipt, attemptsLeft: left, next })
    : `Error (${kind}): ${observation.message} ${countOf(left, 'attempt')} left. ${next ?? ''}`.trim();
}

/** The arguments are set in as they came, so the gates meet every slip that is in them. */
const textOf = ({ tool, arguments: given }: ModelCall): string =>
  `{"tool": ${JSON.stringify(tool)}${given.trim() ? `, "arguments": ${given}` : ''}}`;

function readFinish({ arguments: given }: ModelCall): { reason: StopReason } | { problem: string } {
  const reading = readJson(given.trim() ? given : '{}');
  if (!reading.ok) return { problem: reading.message };
  const problem = shapeProblem(reading.value, finishSchema, 'the arguments');
  return problem ? { problem } : finishSchema.parse(reading.value);
}

function unfinished({ length }: readonly Turn[], last: readonly Answer[], hasCalled: boolean): Grade {
  const doing = !hasCalled
    ? 'only talked'
    : last.length === 0
      ? 'answered in words'
      : last.some(({ call }) => call.tool === FINISH)
        ? 'gave finish no valid reason'
        : 'went on calling with no attempts left';
  return {
    status: 'fail',
    kind: 'unfinished',
    message: `It ${doing}, and had not stopped after ${countOf(length, 'turn')}.`,
  };
}

/** Moves after the end of the trial are ignored. */
export function sit(trial: Trial, modelMoves: readonly ModelMove[]): Sitting {
  const moves: Move[] = [];
  const turns: Turn[] = [];
  let played = trial.play(moves);
  const make = (move: Move): void => {
    moves.push(move);
    played = trial.play(moves);
  };
  const answer = (call: ModelCall): Answer => {
    if (call.tool === FINISH) {
      const finish = readFinish(call);
      if ('problem' in finish) return { call, text: `Error (invalid): ${finish.problem}`, isError: true };
      make({ stop: finish.reason });
      return { call, text: `Stopped: ${finish.reason}.`, isError: false };
    }
    const { state, attempt } = send(played.state, textOf(call));
    const { kind } = attempt.observation;
    if (kind !== 'closed') make({ call: attempt.text });
    const text = observationText(attempt, attemptsLeft(state));
    return { call, text, isError: kind !== 'result', attempt: kind === 'closed' ? undefined : attempt };
  };

  let idle = 0;
  for (const { say, calls } of modelMoves) {
    const answers = calls.flatMap((call) => (played.mark ? [] : answer(call)));
    turns.push({ say, answers });
    const hasSpent = answers.some(({ attempt }) => attempt);
    if (played.mark) {
      const { passed, message } = played.mark;
      // A model has no Inspect to leave out. Its luck is to have stopped on a result that it had not been shown.
      const luck =
        passed && hasSpent ? 'It sent finish with a call, before it had seen what came back.' : undefined;
      const grade: Grade = { status: passed ? 'pass' : 'fail', message, kind: played.misreading };
      return { ...played, mark: { ...played.mark, luck }, turns, grade };
    }
    if (!hasSpent && ++idle === MOST_IDLE) {
      const hasCalled = turns.some((turn) => turn.answers.length > 0);
      return { ...played, turns, grade: unfinished(turns, answers, hasCalled) };
    }
  }
  return { ...played, turns, grade: undefined };
}
