// A graded round of trials played by hand, in any world: one case after another, and then its summary.
import type { ComponentChildren, JSX } from 'preact';
import type { Guide } from '../../../src/core/describe/guide.ts';
import { summariseObservation } from '../../../src/core/describe/summary.ts';
import { markTrial } from '../../../src/core/rounds/mark.ts';
import type { PlayedCase } from '../../../src/core/rounds/round.ts';
import type { Move } from '../../../src/core/runtime/moves.ts';
import type { ViewProps } from '../../host/define-widget.tsx';
import { type RoundDefinition, type RoundWork, roundInPlay } from '../../host/round.ts';
import { Button, Onward } from '../Button.tsx';
import { Bench } from '../trial/Bench.tsx';
import { RoundSummary } from './RoundSummary.tsx';
import { RoundTrack } from './RoundTrack.tsx';

/** `draft` is the call in the editor, while it is open. */
type Own = { draft: string | undefined };

interface Props<World, Case> extends ViewProps<RoundWork<Move, Own>> {
  readonly definition: RoundDefinition<Move, Case, Own>;
  readonly guideTo: (played: NoInfer<Case>) => Guide<World>;
  /** Shown beside the track. */
  readonly beside?: ComponentChildren;
  /** Shown until the round is started. */
  readonly children: ComponentChildren;
}

/** What a screen reader hears as a case opens. */
function introduce<World>({ state: { scenario, attempts } }: PlayedCase<World>): string {
  return [scenario.task.text, ...attempts.map(({ observation }) => summariseObservation(observation))].join(
    ' ',
  );
}

export function GradedRound<World, Case extends PlayedCase<World>>(props: Props<World, Case>): JSX.Element {
  const { cell, work, save, reset } = props;
  const { round, cases, at, move, next, deal } = roundInPlay(props, props.definition);
  const [current, following] = [cases[at], cases[at + 1]];
  const score = `${cases.filter(({ mark }) => mark?.passed).length} of ${cases.length}`;
  const start = (): void => cell.announce(introduce(deal({ draft: undefined })[0] as Case));

  if (!work.round) {
    return (
      <>
        {props.children}
        <Onward data-focus onClick={start}>
          Start the round
        </Onward>
      </>
    );
  }
  if (!current) return <RoundSummary cases={cases} onNewRound={start} />;

  const goOn = (): void => {
    next();
    cell.announce(following ? introduce(following) : `${score} passed.`);
  };
  return (
    <>
      <div class="te-row te-lab-picker">
        <RoundTrack at={at} cases={cases} />
        {props.beside}
      </div>
      <Bench
        key={`${round.seed} ${at}`}
        isGraded
        state={current.state}
        guide={props.guideTo(current)}
        draft={work.draft}
        reveal={`That was “${current.title}”.${following ? '' : ` ${score} cases passed.`}`}
        erases={`your round, at case ${at + 1} of ${cases.length}`}
        mark={(state) => markTrial(state, current.luck)}
        onDraft={(draft) => save({ draft })}
        onMove={move}
        onReset={reset}
      >
        <Button kind="primary" onClick={goOn}>
          {following ? 'Next case' : 'See the summary'}
        </Button>
      </Bench>
    </>
  );
}
