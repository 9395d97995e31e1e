// The reader's `nextMove` against every trial of the workshop.
import { readMove } from '../controller/read-move.ts';
import type { Decision, RunRecord } from '../controller/record.ts';
import { roundsFor } from '../controller/rounds.ts';
import { playRound } from '../controller/score.ts';
import { type Answer, callOnce, type Program } from './program.ts';

export function decisionFrom(answer: Answer): Decision {
  const { printed } = answer;
  if (!('mistake' in answer)) return { printed, move: readMove(answer.json) };
  const { message, line, fatal } = answer.mistake;
  return { printed, move: { fault: { message, line, fatal } } };
}

/** The code is loaded afresh for each move, so the controller knows only its task and its history. */
export function recordController(program: Program, seed: number): Omit<RunRecord, 'code'> {
  const decisions: RunRecord['decisions'] = {};
  for (const round of roundsFor(seed)) {
    const { turns, fault } = playRound(round, ({ task }, history) =>
      decisionFrom(callOnce(program, task, history)),
    );
    decisions[round.id] = turns.map(({ move, printed }) => ({ move, printed }));
    if (fault?.fatal) break;
  }
  return { seed, decisions };
}
