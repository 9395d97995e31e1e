import type { JSX } from 'preact';
import { summariseMove, summariseObservation } from '../../../src/core/describe/summary.ts';
import { nextSeed } from '../../../src/core/rounds/seed.ts';
import { pretty } from '../../../src/core/text/json.ts';
import { clip } from '../../../src/core/text/limits.ts';
import { shorten } from '../../../src/core/text/words.ts';
import { goalsFor, runsWorthKeeping } from '../../../src/core/worlds/lab/goals.ts';
import { replayRecord, type TrialRecord } from '../../../src/core/worlds/lab/record.ts';
import { RunButton } from '../../controls/Button.tsx';
import { CallEditor } from '../../controls/call/CallEditor.tsx';
import { Journey } from '../../controls/call/Journey.tsx';
import { Status } from '../../controls/Status.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import { Verbatim } from '../../controls/Verbatim.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { freshTrial, readTrial, writeTrial } from '../../host/shared-trial.ts';
import { Inspection } from './Inspection.tsx';
import { useWireCall, withWireCall } from './wire-call.ts';
import { work as definition, progressOf, type Work } from './work.ts';

const HINTS = [
  'Change the type of a from number to text, and run. Which gate stops the call?',
  'Choose the tool delete_file, leave its path empty, and run. Does the schema gate get a say?',
  'Change the operation and run. Five checks pass. Which one does not?',
  'Paste a call in the MCP, OpenAI or Anthropic format over the JSON. It meets the same gates.',
];

function CallCell({ cell, work, save, reset }: ViewProps<Work>): JSX.Element {
  const record = readTrial(cell) ?? freshTrial(cell.options);
  const state = replayRecord(record);
  const { scenario } = state;
  const attempt = state.attempts.at(-1);
  const text = work.draft ?? pretty(scenario.opening);
  const wire = useWireCall(text);
  const goals = work.found ? progressOf(work, cell) : [];

  // Each run replaces the last, so what a run showed is kept apart from it.
  const write = (next: TrialRecord): void => {
    const runs = [...(work.found ?? []), record, next];
    if (work.found || runs.some(({ moves }) => moves.length > 0))
      save({ found: runsWorthKeeping(goalsFor(freshTrial(cell.options)), runs) });
    writeTrial(cell, next);
  };
  const run = (): void =>
    withWireCall(text, (reading) => {
      const next = { ...record, moves: reading?.ok === false ? [] : [{ call: clip(reading?.text ?? text) }] };
      write(next);
      if (reading?.ok === false) cell.announce(reading.message);
      for (const { observation } of replayRecord(next).attempts)
        cell.announce(summariseObservation(observation));
    });
  const runAsSet = (): void => {
    write({ ...record, moves: [{ call: pretty(scenario.opening) }, { inspect: 1 }] });
    cell.announce('The call ran, and its response has been checked.');
  };
  const inspect = (): void => {
    const move = { inspect: state.attempts.length };
    write({ ...record, moves: [...record.moves, move] });
    cell.announce(summariseMove(state, move));
  };
  const otherNumbers = (): void => {
    const next = { preset: record.preset, seed: nextSeed(record.seed), moves: [] };
    save({ draft: undefined });
    write(next);
    cell.announce(replayRecord(next).scenario.task.text);
  };

  const inspection = attempt && <Inspection state={state} attempt={attempt} onInspect={inspect} />;

  if (cell.options.continued) {
    return (
      <>
        <p class="te-task">{scenario.task.text}</p>
        {attempt?.observation.kind !== 'result' && (
          <p>
            <RunButton onClick={runAsSet}>Inspect the good call</RunButton>
          </p>
        )}
        {inspection}
      </>
    );
  }
  return (
    <>
      <p class="te-task">{scenario.task.text}</p>
      <CallEditor
        text={text}
        tools={scenario.tools}
        instead={
          wire && (
            <>
              <p class={wire.ok ? undefined : 'te-note'} data-tone={wire.ok ? undefined : 'fail'}>
                {wire.message}
              </p>
              {wire.ok && <Verbatim text={shorten(wire.text, 2000)} />}
            </>
          )
        }
        onChange={(draft) => save({ draft })}
      />
      <div class="te-row">
        <RunButton onClick={run} />
        <span class="te-muted">
          {attempt && attempt.text !== clip(wire?.ok ? wire.text : text) ? 'Edited since the run below.' : ''}
        </span>
      </div>
      <Journey attempt={attempt} />
      {inspection}
      {work.found && (
        <details class="te-goals">
          <summary class="te-muted">More outcomes to find</summary>
          <ul>
            {goals.map(({ text: goal, isMet }) => (
              <li key={goal}>
                <Status of={isMet ? 'pass' : 'not-run'}>{isMet ? 'Found' : 'To do'}</Status> {goal}
              </li>
            ))}
          </ul>
        </details>
      )}
      <Toolbar
        hints={HINTS}
        erases="your call, and what came of it"
        onOtherNumbers={record.task ? undefined : otherNumbers}
        onReset={() => {
          writeTrial(cell, undefined);
          reset();
        }}
      />
    </>
  );
}

export default defineWidget('call-cell', definition, CallCell);
