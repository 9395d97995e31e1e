import type { JSX } from 'preact';
import { summariseMove } from '../../../src/core/describe/summary.ts';
import type { Move } from '../../../src/core/runtime/moves.ts';
import { paymentDebrief } from '../../../src/core/worlds/payment/debrief.ts';
import {
  paymentHints,
  playWorld,
  revealWorld,
  sameCallsElsewhere,
} from '../../../src/core/worlds/payment/round.ts';
import { Button, Onward } from '../../controls/Button.tsx';
import { Disclosure } from '../../controls/Disclosure.tsx';
import { Status } from '../../controls/Status.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import { Debrief } from '../../controls/trial/Debrief.tsx';
import { TaskBar } from '../../controls/trial/TaskBar.tsx';
import { Timeline } from '../../controls/trial/Timeline.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { roundInPlay } from '../../host/round.ts';
import { roundSeed, upcomingSeed } from '../../host/round-seed.ts';
import { Payment } from './Payment.tsx';
import { Scrubber } from './Scrubber.tsx';
import { Worlds } from './Worlds.tsx';
import { work as definition, type Work } from './work.ts';

function PaymentRetry(props: ViewProps<Work>): JSX.Element | null {
  const { cell, work, save, reset } = props;
  const playing = roundInPlay(props, definition, cell.options.seed ?? upcomingSeed(cell));
  const {
    round: { seed, played },
    cases,
    report,
  } = playing;
  const reached = Math.min(playing.at, cases.length - 1);
  const revisit = work.revisit && cases[work.revisit.at]?.state.verdict ? work.revisit : undefined;
  const at = revisit?.at ?? reached;
  const practice = revisit?.moves;
  const world = cases[at]?.world;
  if (!world) return null;
  const moves = practice ?? played[at] ?? [];
  const { state, mark: verdict } = playWorld(world, seed, moves);

  const move = (next: Move): void => {
    const all = [...moves, next];
    // A student's first round is on screen before it is dealt, which their first move does.
    if (!work.round && seed !== undefined) roundSeed(cell);
    if (practice) save({ revisit: { at, moves: all } });
    else playing.move(next);
    cell.announce(summariseMove(playWorld(world, seed, all).state, next));
  };
  const afresh = { revisit: undefined, amount: undefined };
  const replay = (): void => {
    save({ ...afresh, revisit: { at, moves: [] } });
    cell.announce(`World ${at + 1} again, for practice.`);
  };
  const carryOn = (): void => {
    const isOver = cases[reached]?.mark;
    if (isOver) playing.next(afresh);
    else save(afresh);
    cell.announce(`World ${reached + (isOver ? 2 : 1)}.`);
  };
  const newRound = (): void => {
    playing.deal(afresh);
    cell.announce('A new round, with the worlds shuffled.');
  };

  return (
    <>
      <fieldset class="te-world-tabs" aria-label="Worlds">
        {cases.map(({ state: { verdict: result } }, index) => (
          <Button
            key={index}
            aria-pressed={index === at}
            disabled={index > reached}
            onClick={() => save({ revisit: result && { at: index }, amount: undefined })}
          >
            {result ? (
              <Status of={result.passed ? 'pass' : 'fail'}>
                {`World ${index + 1}`}
                <span class="te-unseen">{result.passed ? ', passed' : ', not passed'}</span>
              </Status>
            ) : (
              `World ${index + 1}`
            )}
          </Button>
        ))}
      </fieldset>
      {practice && (
        <p class="te-muted">This is practice. Your first try at this world is the one that counts.</p>
      )}
      <TaskBar state={state} />
      {verdict ? (
        <Debrief verdict={verdict} remarks={paymentDebrief(state)} reveal={revealWorld({ world, state })}>
          <Button icon="retry" onClick={replay}>
            Replay this world
          </Button>
        </Debrief>
      ) : (
        <Payment {...props} seed={seed} state={state} onMove={move} />
      )}
      {verdict && <Scrubber key={`${at} ${JSON.stringify(moves)}`} state={state} />}
      {verdict && !report?.done && <Onward onClick={carryOn}>Next world</Onward>}
      {verdict && report?.done && (
        <div class="te-stack">
          <p class="te-task">{report.summary}</p>
          <Disclosure summary="These calls in all three worlds">
            <Worlds real={world} outcomes={sameCallsElsewhere(seed, state)} />
          </Disclosure>
          <Onward onClick={newRound}>Shuffle and play again</Onward>
        </div>
      )}
      <Timeline state={state} />
      <Toolbar
        hints={paymentHints(state)}
        erases="the worlds that you had played"
        onOtherNumbers={newRound}
        onReset={reset}
      />
    </>
  );
}

export default defineWidget('payment-retry', definition, PaymentRetry);
