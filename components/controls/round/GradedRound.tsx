// A graded round played by hand, in any world: one case after another, and then its summary.
import type { ComponentChildren, JSX } from 'preact';
import type { Guide } from '../../../src/core/describe/guide.ts';
import { summariseObservation } from '../../../src/core/describe/summary.ts';
import { acceptedUnseen, markTrial } from '../../../src/core/rounds/mark.ts';
import type { PlayedCase } from '../../../src/core/rounds/round.ts';
import { RULES, type Rules } from '../../../src/core/rounds/rules.ts';
import type { Move } from '../../../src/core/runtime/moves.ts';
import { useCell } from '../../host/cell.ts';
import { Button } from '../Button.tsx';
import { Bench } from '../trial/Bench.tsx';
import { RoundSummary } from './RoundSummary.tsx';
import { RoundTrack } from './RoundTrack.tsx';

interface Props<World> {
  /** From `playCases`. */
  readonly cases: readonly PlayedCase<World>[];
  /** The moves in each case so far. The last is the case on screen, and one past the end is the summary. */
  readonly played: readonly Move[][];
  readonly rules?: Rules;
  readonly guide: Guide<World>;
  readonly draft: string | undefined;
  onDraft(draft: string | undefined): void;
  onPlayed(played: Move[][]): void;
  onNewRound(): void;
  onReset(): void;
  /** Shown beside the track. */
  readonly children?: ComponentChildren;
}

/** What a screen reader hears as a case opens. */
export function introduce<World>({ state: { scenario, attempts } }: PlayedCase<World>): string {
  return [scenario.task.text, ...attempts.map(({ observation }) => summariseObservation(observation))].join(
    ' ',
  );
}

export function GradedRound<World>(props: Props<World>): JSX.Element {
  const { cases, played, rules = RULES, onPlayed, children } = props;
  const { announce } = useCell();
  const at = played.length - 1;
  const [current, next] = [cases[at], cases[at + 1]];
  const score = `${cases.filter(({ mark }) => mark?.passed).length} of ${cases.length}`;

  if (!current) {
    const summaries = cases.map(({ title, mark, misreading }) => ({
      title,
      passed: mark?.passed === true,
      isLucky: mark?.luck !== undefined,
      misreading,
    }));
    return (
      <RoundSummary cases={summaries}>
        <Button kind="primary" onClick={props.onNewRound}>
          New round
        </Button>
        {children}
      </RoundSummary>
    );
  }

  const goOn = (): void => {
    onPlayed([...played, []]);
    announce(next ? introduce(next) : `${score} passed.`);
  };
  return (
    <>
      <div class="te-row te-lab-picker">
        <RoundTrack at={at} results={cases.map(({ mark }) => mark?.passed)} />
        {children}
      </div>
      <Bench
        key={at}
        isGraded
        state={current.state}
        guide={props.guide}
        draft={props.draft}
        reveal={`That was “${current.title}”.${next ? '' : ` ${score} cases passed.`}`}
        erases={`your round, at case ${at + 1} of ${cases.length}`}
        mark={(state) => markTrial(state, { rules, luck: acceptedUnseen })}
        onDraft={props.onDraft}
        onMove={(move) => onPlayed(played.map((moves, index) => (index === at ? [...moves, move] : moves)))}
        onReset={props.onReset}
      >
        <Button kind="primary" onClick={goOn}>
          {next ? 'Next case' : 'See the summary'}
        </Button>
      </Bench>
    </>
  );
}
