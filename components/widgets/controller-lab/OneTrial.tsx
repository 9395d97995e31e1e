import type { JSX } from 'preact';
import { acceptedUnseen, creditFor } from '../../../src/core/rounds/mark.ts';
import { nextSeed } from '../../../src/core/rounds/seed.ts';
import type { Move } from '../../../src/core/runtime/moves.ts';
import { countOf } from '../../../src/core/text/words.ts';
import { labGuide } from '../../../src/core/worlds/lab/guide.ts';
import { coach } from '../../../src/core/worlds/lab/hints.ts';
import {
  PRACTICE,
  type PresetName,
  presetAfter,
  presetNames,
  presets,
} from '../../../src/core/worlds/lab/presets.ts';
import { replayRecord, type TrialRecord } from '../../../src/core/worlds/lab/record.ts';
import { Button } from '../../controls/Button.tsx';
import { Select } from '../../controls/Select.tsx';
import { Bench } from '../../controls/trial/Bench.tsx';
import type { ViewProps } from '../../host/define-widget.tsx';
import { readTrial, writeTrial } from '../../host/shared-trial.ts';
import { GUIDED, startingTrial, type Work } from './work.ts';

export function OneTrial({ cell, work, save, reset }: ViewProps<Work>): JSX.Element {
  const { options } = cell;
  const { draft, paused = [], stopped = [] } = work;
  const record = readTrial(cell) ?? startingTrial(options);
  const state = replayRecord(record);
  const { preset } = record;
  const isGuided = options.preset === GUIDED;
  const isBegun = record.moves.length > 0 || draft !== undefined;

  const restart = (change: Partial<TrialRecord>): void => {
    const next = { ...record, ...change, moves: [] };
    save({ draft: undefined });
    writeTrial(cell, next);
    cell.announce(`New trial. ${replayRecord(next).scenario.task.text}`);
  };
  // An arrow key is enough to change the list, so a trial that is under way waits for the reader to come back.
  const choose = (chosen: PresetName): void => {
    const waiting = paused.find(({ trial }) => trial.preset === chosen);
    const others = paused.filter((each) => each !== waiting);
    save({ paused: isBegun && !state.verdict ? [...others, { trial: record, draft }] : others });
    if (waiting) {
      save({ draft: waiting.draft });
      writeTrial(cell, waiting.trial);
      cell.announce('This trial is as you left it.', true);
    } else restart({ preset: chosen });
  };
  const play = (move: Move): void => {
    const next: TrialRecord = { ...record, moves: [...record.moves, move] };
    writeTrial(cell, next);
    if ('stop' in move) save({ stopped: [...stopped.filter((each) => each.preset !== preset), next] });
  };

  const following = presetAfter(
    preset,
    stopped.map((each) => each.preset),
  );
  const isRoundNext = !work.round && PRACTICE.every((name) => stopped.some((each) => each.preset === name));
  const toRound = (): void => {
    save({ inRound: true });
    cell.announce('The round: five trials with no names.');
  };
  const passed = stopped.filter((each) => replayRecord(each).verdict?.passed).map((each) => each.preset);
  const titleOf = (name: PresetName): string =>
    `${presets[name].title}${passed.includes(name) ? ' ✓' : ''}${paused.some(({ trial }) => trial.preset === name) ? ' (under way)' : ''}`;
  const hasNumbers = presets[preset].task === 'calculation';
  // With a picker, Reset first restarts the preset on screen, and only then forgets the others.
  const resetsOneTrial = !options.preset && isBegun;
  const erases =
    isBegun || stopped.length === 0
      ? `your “${presets[preset].title}” trial, with ${countOf(state.attempts.length, 'attempt')} made`
      : `the ${countOf(stopped.length, 'trial')} that you had finished`;

  return (
    <>
      {!options.preset && (
        <div class="te-row te-lab-picker">
          <Select label="Preset" value={preset} of={presetNames} show={titleOf} onChange={choose} />
          {draft === undefined && (
            <Button kind="quiet" onClick={toRound}>
              {work.round ? 'Your round' : 'Skip practice'}
            </Button>
          )}
        </div>
      )}
      <Bench
        key={`${preset}${record.seed}`}
        state={state}
        guide={labGuide}
        coach={isGuided ? coach : undefined}
        draft={draft}
        reveal={options.preset && creditFor(state) === 0.5 ? 'This counts as half a pass.' : undefined}
        erases={erases}
        mark={(each) =>
          each.verdict && { ...each.verdict, luck: each.verdict.passed ? acceptedUnseen(each) : undefined }
        }
        onDraft={(text) => save({ draft: text })}
        onMove={play}
        onOtherNumbers={
          hasNumbers && !record.task && !isGuided ? () => restart({ seed: nextSeed(record.seed) }) : undefined
        }
        onReset={() => {
          if (resetsOneTrial) return restart({});
          writeTrial(cell, undefined);
          if (work.round) save({ stopped: undefined, paused: undefined });
          else reset();
        }}
      >
        {!options.preset && (
          <Button kind="primary" onClick={isRoundNext ? toRound : () => choose(following)}>
            {`Next: ${isRoundNext ? 'the round' : presets[following].title}`}
          </Button>
        )}
        <Button onClick={() => cell.undoable(() => restart({}), erases)}>Play it again</Button>
      </Bench>
    </>
  );
}
