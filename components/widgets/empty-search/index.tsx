import type { JSX } from 'preact';
import { newerRoundNote, RULES } from '../../../src/core/rounds/rules.ts';
import { Button } from '../../controls/Button.tsx';
import { RoundSummary } from '../../controls/round/RoundSummary.tsx';
import { RoundTrack } from '../../controls/round/RoundTrack.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { roundSeed } from '../../host/round-seed.ts';
import { Customer } from './Customer.tsx';
import { work as definition, inquiriesOf, resultsOf, roundOf, type Work } from './work.ts';

function EmptySearch(props: ViewProps<Work>): JSX.Element {
  const { cell, work, save } = props;
  const round = roundOf(work);
  const inquiries = inquiriesOf(work.seed);
  const results = resultsOf(round);
  const at = work.earlier?.length ?? 0;
  const inquiry = inquiries[at];
  const note = work.claim && newerRoundNote(work);

  const goOn = (): void => {
    const seed = work.seed ?? roundSeed(cell, work.lastRound?.seed);
    const next = inquiriesOf(seed)[at + 1];
    save({ seed, earlier: round.answers, calls: [], claim: undefined, draft: next?.opening ?? work.draft });
    cell.announce(
      next?.question ?? `${results.filter(Boolean).length} of ${results.length} answered rightly.`,
      !!next,
    );
  };
  const newRound = (
    <Button
      kind="primary"
      onClick={() =>
        save({
          ...definition.initial,
          claim: undefined,
          earlier: undefined,
          seed: undefined,
          rules: RULES,
          lastRound: round,
        })
      }
    >
      New round
    </Button>
  );

  if (!inquiry) {
    const cases = inquiries.map(({ question }, index) => ({
      title: question,
      passed: results[index] === true,
      misreading: results[index] ? undefined : ('scope' as const),
    }));
    return <RoundSummary cases={cases}>{newRound}</RoundSummary>;
  }
  return (
    <>
      {at > 0 && <RoundTrack noun="Customer" at={at} results={results} />}
      <Customer key={at} {...props} inquiry={inquiry} mayTryAgain={at === 0}>
        {note ? (
          newRound
        ) : (
          <Button kind={at > 0 ? 'primary' : undefined} onClick={goOn}>
            {inquiries[at + 1] ? 'Next customer' : 'See the summary'}
          </Button>
        )}
        {at === 0 && (
          <span class="te-muted">
            {note ?? `${inquiries.length - 1} more are waiting. It takes them all to earn a score.`}
          </span>
        )}
      </Customer>
    </>
  );
}

export default defineWidget('empty-search', definition, EmptySearch);
