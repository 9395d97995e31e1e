import type { JSX } from 'preact';
import { type Answer, titleOf } from '../../../src/core/audit/round.ts';
import { RoundSummary } from '../../controls/round/RoundSummary.tsx';
import { RoundTrack } from '../../controls/round/RoundTrack.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { roundInPlay } from '../../host/round.ts';
import { Audit } from './Audit.tsx';
import { work as definition, type Work } from './work.ts';

function ClaimAudit(props: ViewProps<Work>): JSX.Element {
  const { cell, reset } = props;
  const playing = roundInPlay(props, definition, cell.options.seed);
  const { cases, at } = playing;
  const current = cases[at];
  if (!current) return <RoundSummary cases={cases} onNewRound={() => playing.deal()} />;
  const next = cases[at + 1];
  const answer = (given: Answer): void => {
    playing.move(given);
    cell.announce(`${titleOf(current.ruling, given)}. ${current.ruling.why}`);
  };
  const goOn = (): void => {
    playing.next();
    cell.announce(next?.claim.text ?? 'That was the last claim.');
  };
  return (
    <>
      <RoundTrack noun="Claim" at={at} cases={cases} />
      <Audit
        current={current}
        answer={current.answer}
        onward={next ? `Next ${next.report === current.report ? 'claim' : 'report'}` : 'See the summary'}
        onAnswer={answer}
        onNext={goOn}
      />
      <Toolbar onReset={reset} />
    </>
  );
}

export default defineWidget('claim-audit', definition, ClaimAudit);
