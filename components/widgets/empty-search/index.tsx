import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { RoundSummary } from '../../controls/round/RoundSummary.tsx';
import { RoundTrack } from '../../controls/round/RoundTrack.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { roundInPlay } from '../../host/round.ts';
import { roundSeed } from '../../host/round-seed.ts';
import { Customer } from './Customer.tsx';
import { work as definition, inquiriesOf, type Work } from './work.ts';

function EmptySearch(props: ViewProps<Work>): JSX.Element {
  const { cell, save } = props;
  const { round, cases, at, report, move, next, deal } = roundInPlay(props, definition);
  const current = cases[at];
  if (!current) return <RoundSummary cases={cases} onNewRound={() => deal({ draft: undefined })} />;

  // The first customer is the same for every seed, so none is drawn until they have their answer.
  const goOn = (): void => {
    const seed = round.seed ?? roundSeed(cell);
    const following = inquiriesOf(seed)[at + 1];
    next({ draft: undefined }, seed);
    cell.announce(following?.question ?? String(report?.summary), !!following);
  };
  const tryAgain = (): void =>
    cell.undoable(() => save({ round: { ...round, played: [[]] } }), 'your first try');
  return (
    <>
      {at > 0 && <RoundTrack noun="Customer" at={at} cases={cases} />}
      <Customer key={at} {...props} {...current} onMove={move}>
        {at === 0 && !current.mark?.passed ? (
          <Button onClick={tryAgain}>Try again</Button>
        ) : (
          <>
            {at === 0 && <strong>Your customer has a true answer, and you are done here.</strong>}
            <Button kind={at > 0 ? 'primary' : 'quiet'} onClick={goOn}>
              {at === 0
                ? `Extra: ${cases.length - 1} more customers`
                : cases[at + 1]
                  ? 'Next customer'
                  : 'See the summary'}
            </Button>
          </>
        )}
      </Customer>
    </>
  );
}

export default defineWidget('empty-search', definition, EmptySearch);
