import type { JSX } from 'preact';
import { summariseMove } from '../../../src/core/describe/summary.ts';
import { type Move, play } from '../../../src/core/runtime/moves.ts';
import { pretty } from '../../../src/core/text/json.ts';
import { replayRecord } from '../../../src/core/worlds/lab/record.ts';
import { RunButton } from '../../controls/Button.tsx';
import { TaskBar } from '../../controls/trial/TaskBar.tsx';
import { Timeline } from '../../controls/trial/Timeline.tsx';
import type { ViewProps } from '../../host/define-widget.tsx';
import { readTrial, writeTrial } from '../../host/shared-trial.ts';
import { startingTrial, type Work } from './work.ts';

/** The lab's latest history by itself, for a place further down the page. */
export function History({ cell, work }: ViewProps<Work>): JSX.Element {
  const open = readTrial(cell) ?? startingTrial(cell.options);
  const record = open.moves.length > 0 ? open : (work.stopped?.at(-1) ?? open);
  const state = replayRecord(record);
  const make = (move: Move): void => {
    writeTrial(cell, { ...record, moves: [...record.moves, move] });
    cell.announce(summariseMove(play(state, move), move), true);
  };
  return (
    <>
      <TaskBar state={state} />
      {state.attempts.length > 0 ? (
        <Timeline state={state} onInspect={({ number }) => make({ inspect: number })} />
      ) : (
        <p class="te-row te-muted">
          This history is empty.
          {!state.verdict && (
            <RunButton onClick={() => make({ call: pretty(state.scenario.opening) })}>
              Send the first call
            </RunButton>
          )}
        </p>
      )}
    </>
  );
}
