import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { OPENS_ON } from '../../../content/recordings/index.ts';
import { summaryOf } from '../../../src/core/model/report.ts';
import { overall, type Pairing, pairUp, scoreInWords } from '../../../src/core/model/tally.ts';
import type { CheckStatus } from '../../../src/core/runtime/attempt.ts';
import { shorten } from '../../../src/core/text/words.ts';
import { DrawValue } from '../../controls/call/ObservationCard.tsx';
import { drawValue } from '../../controls/call/Value.tsx';
import { FilePicker } from '../../controls/FilePicker.tsx';
import { AS_IS } from '../../host/as-is.ts';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { Board } from './Board.tsx';
import { ModelRun } from './ModelRun.tsx';
import { OwnRun } from './OwnRun.tsx';
import { type Sitter, useSeats } from './seats.ts';
import { work as definition, type Work } from './work.ts';

function About({ sitter: { source, report } }: { sitter: Sitter }): JSX.Element {
  const settings = Object.entries(report.settings).map(([name, value]) => `${name} ${JSON.stringify(value)}`);
  return (
    <>
      <p>
        <b>{scoreInWords(report.summary)}</b>
      </p>
      <p class="te-muted">
        {`${source} Run on ${report.date.slice(0, 10)}.`}{' '}
        <code translate={AS_IS}>{shorten([`seed ${report.seed}`, ...settings].join(', '), 200)}</code>
      </p>
      {report.notes.map((note) => (
        <p key={note} class="te-note">
          {note}
        </p>
      ))}
    </>
  );
}

function ModelReplay({ cell, work, save }: ViewProps<Work>): JSX.Element {
  const { sitters, seats, problems, seat, open } = useSeats();
  const [left, right] = seats;
  const [key, setKey] = useState<string>();
  const pairings = useMemo(() => pairUp(seats.map((each) => each?.report.runs ?? [])), [seats]);
  const chosen = (pairings.find((each) => each.key === key) ??
    pairings.find(({ set, number }) => set === OPENS_ON.set && number === OPENS_ON.number) ??
    pairings[0]) as Pairing;

  const ownMark = ({ trial }: Pairing): CheckStatus | undefined => {
    const moves = trial && work.played?.[trial.id];
    const mark = moves && trial.play(moves).mark;
    return mark && (mark.passed ? 'pass' : 'fail');
  };
  const own = summaryOf(pairings.flatMap((each) => ownMark(each) ?? []).map((status) => ({ status })));
  const names = [left.label, right?.label ?? 'You'] as const;
  const choice = (
    label: string,
    sitter: Sitter | undefined,
    onChoose: (sitter: Sitter | undefined) => void,
    you?: string,
  ): JSX.Element => (
    <select
      class="te-input"
      aria-label={label}
      value={sitter ? sitters.indexOf(sitter) : -1}
      onChange={({ currentTarget }) => onChoose(sitters[Number(currentTarget.value)])}
    >
      {you && <option value={-1}>{you}</option>}
      {sitters.map((each, index) => (
        <option key={each.label} value={index} translate={AS_IS}>
          {each.label}
        </option>
      ))}
    </select>
  );
  const canChoose = sitters.length > 1;
  const modelRun = (sitter: Sitter, place: number): JSX.Element => (
    <ModelRun
      key={`${sitter.label} ${chosen.key}`}
      runs={chosen.runs[place] ?? []}
      onWatched={() => save({ watched: true })}
    />
  );

  return (
    <>
      <div class="te-pair">
        <div class="te-stack te-replay-seat">
          {canChoose ? (
            choice('First seat', left, (sitter) => seat([sitter ?? left, right]))
          ) : (
            <p class="te-task" translate={AS_IS}>
              {names[0]}
            </p>
          )}
          <About sitter={left} />
        </div>
        <div class="te-stack te-replay-seat">
          {canChoose ? (
            choice('Second seat', right, (sitter) => seat([left, sitter]), 'You')
          ) : (
            <p class="te-task">You</p>
          )}
          {right ? (
            <About sitter={right} />
          ) : (
            <p>
              <b>{own.passed + own.failed > 0 ? scoreInWords(own) : 'No trial played yet.'}</b>
            </p>
          )}
          {!right && (
            <p class="te-muted">
              Each tile is a trial, with the model’s result above and yours below. Choose one, and play it
              before you look.
            </p>
          )}
        </div>
      </div>
      <Board
        pairings={pairings}
        chosen={chosen}
        names={names}
        marksOf={(pairing) => [overall(pairing.runs[0]), right ? overall(pairing.runs[1]) : ownMark(pairing)]}
        onChoose={(pairing) => {
          setKey(pairing.key);
          cell.announce(
            pairing.trial?.play([]).state.scenario.task.text ?? 'This trial cannot be replayed.',
            true,
          );
        }}
      />
      <DrawValue.Provider value={chosen.trial?.file && drawValue}>
        <div class="te-pair te-replay-runs">
          <section class="te-stack" aria-label="First seat’s run" data-part tabIndex={-1}>
            <p class="te-replay-name" translate={AS_IS}>
              {names[0]}
            </p>
            {modelRun(left, 0)}
          </section>
          <section class="te-stack" aria-label="Second seat’s run" data-part tabIndex={-1}>
            <p class="te-replay-name" translate={!right}>
              {names[1]}
            </p>
            {right ? (
              modelRun(right, 1)
            ) : chosen.trial ? (
              <OwnRun key={chosen.key} trial={chosen.trial} work={work} save={save} />
            ) : (
              <p class="te-note">This trial is no longer dealt, so you cannot play it.</p>
            )}
          </section>
        </div>
      </DrawValue.Provider>
      <div class="te-row te-replay-open">
        <FilePicker multiple onFiles={open}>
          Open a report
        </FilePicker>
        <span class="te-muted">
          Open two to compare them. They are read in this page, and are not sent or stored.
        </span>
      </div>
      {problems.map((problem) => (
        <p key={problem} class="te-note" data-tone="fail" role="alert">
          {problem}
        </p>
      ))}
    </>
  );
}

export default defineWidget('model-replay', definition, ModelReplay);
