// Cases for a controller: the workshop's own trials, for some kinds of task.
import { roundsFor } from '../../controller/rounds.ts';
import { playRound } from '../../controller/score.ts';
import { shorten } from '../../text/words.ts';
import type { Case, Mistake } from '../case.ts';
import { decisionFrom } from '../controller.ts';
import { callOnce, type Program } from '../program.ts';
import { historyOf } from './history.ts';

export function playMoves(program: Program, tasks: readonly string[], seed: number): Case[] {
  const rounds = roundsFor(seed).filter(({ task }) => tasks.includes(String(task.kind)));
  return rounds.map((round) => {
    let ending: { returned: string } | { mistake: Mistake } | undefined;
    const { status, message, turns } = playRound(round, ({ task }, history) => {
      const answer = callOnce(program, task, history);
      ending =
        'mistake' in answer
          ? { mistake: answer.mistake }
          : { returned: shorten(answer.json ?? 'nothing', 120) };
      return decisionFrom(answer);
    });
    return {
      title: round.title,
      status,
      task: round.scenario.task.text,
      history: historyOf(
        turns.map(({ attempt }) => attempt),
        round.scenario.tools,
      ),
      why: ending && 'mistake' in ending ? '' : message,
      printed: turns.map(({ printed }) => printed).join(''),
      ...ending,
    };
  });
}
