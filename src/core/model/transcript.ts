// A run as a Chat Completions transcript, which `check` reads.
import { attemptsLeft } from '../runtime/state.ts';
import { INSTRUCTIONS, REMINDER, taskOf, toolsOf } from './briefing.ts';
import { type ModelCall, observationText, type Sitting } from './sitting.ts';
import type { Trial } from './trials.ts';

export const chatTools = (trial: Trial): object[] =>
  toolsOf(trial).map((offer) => ({ type: 'function', function: offer }));

function exchange(
  id: string,
  say: string | undefined,
  answers: readonly { call: ModelCall; text: string }[],
): object[] {
  const said = { role: 'assistant', content: say ?? null };
  if (answers.length === 0) return [said];
  const calls = answers.map(({ call }, index) => ({
    id: `${id}_${index + 1}`,
    type: 'function',
    function: { name: call.tool, arguments: call.arguments },
  }));
  return [
    { ...said, tool_calls: calls },
    ...answers.map(({ text }, index) => ({ role: 'tool', tool_call_id: calls[index]?.id, content: text })),
  ];
}

/** The opening call is written as a call, so that a check can see what was retried, and is labelled as not the model's. */
export function transcriptOf(model: string, trial: Trial, { turns }: Sitting): object {
  const { state } = trial.play([]);
  const opening = state.attempts.flatMap((attempt) =>
    exchange('opening', '(This call was sent for the model.)', [
      {
        call: { tool: attempt.call?.tool ?? '', arguments: JSON.stringify(attempt.call?.arguments) },
        text: observationText(attempt, attemptsLeft(state)),
      },
    ]),
  );
  const messages = [
    { role: 'system', content: INSTRUCTIONS },
    { role: 'user', content: taskOf(trial) },
    ...opening,
    ...turns.flatMap(({ say, answers }, index) => [
      ...exchange(`turn${index + 1}`, say, answers),
      ...(answers.length === 0 && index < turns.length - 1 ? [{ role: 'user', content: REMINDER }] : []),
    ]),
  ];
  return { model, tools: chatTools(trial), messages };
}
