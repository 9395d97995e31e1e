import type { JSX } from 'preact';
import { newerRoundNote, RULES, rulesOf } from '../../../src/core/rounds/rules.ts';
import { labGuide } from '../../../src/core/worlds/lab/guide.ts';
import { Button } from '../../controls/Button.tsx';
import { GradedRound, introduce } from '../../controls/round/GradedRound.tsx';
import type { ViewProps } from '../../host/define-widget.tsx';
import { roundSeed } from '../../host/round-seed.ts';
import { casesOf, MYSTERY, type Round, reportOnRound, type Work } from './work.ts';

export function Mystery({ cell, work, save }: ViewProps<Work>): JSX.Element {
  const { round } = work;
  const isFinished = reportOnRound(round)?.done;
  const start = (): void => {
    const next: Round = { seed: roundSeed(cell, round?.seed), rules: RULES, played: [[]] };
    save({ round: next, lastRound: isFinished ? round : work.lastRound, draft: undefined });
    const [first] = casesOf(next);
    if (first) cell.announce(introduce(first));
  };
  const leave = cell.options.preset !== MYSTERY && (
    <Button kind="quiet" onClick={() => save({ inMystery: false, draft: undefined })}>
      Back to the presets
    </Button>
  );

  if (!round?.played.length) {
    return (
      <>
        <p class="te-task">Ten trials, with the labels torn off.</p>
        <p>
          In each, the opening call has been sent, and you have two more attempts. Either calculator can go
          wrong at any time. Inspect lays out the evidence, but the judging is yours. Stop as soon as you have
          enough: a call that you did not need loses the trial.
        </p>
        <div class="te-row">
          <Button kind="primary" data-focus onClick={start}>
            Start the round
          </Button>
          {leave}
        </div>
      </>
    );
  }

  const note = newerRoundNote(round);
  return (
    <>
      {note && (
        <p class="te-row te-muted">
          {note}
          <Button kind="quiet" onClick={() => cell.undoable(start, 'your round under the earlier rules')}>
            Play the newer round
          </Button>
        </p>
      )}
      <GradedRound
        key={round.seed}
        cases={casesOf(round)}
        played={round.played}
        rules={rulesOf(round)}
        guide={labGuide}
        draft={work.draft}
        onDraft={(draft) => save({ draft })}
        onPlayed={(played) => save({ round: { ...round, played } })}
        onNewRound={start}
        onReset={() => save({ round: undefined, lastRound: undefined, draft: undefined })}
      >
        {leave}
      </GradedRound>
    </>
  );
}
