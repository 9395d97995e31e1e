import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Answer, dealAudit, isRight, titleOf } from '../../../src/core/audit/round.ts';
import { Button } from '../../controls/Button.tsx';
import { RoundSummary } from '../../controls/round/RoundSummary.tsx';
import { RoundTrack } from '../../controls/round/RoundTrack.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { freshSeed } from '../../host/fresh-seed.ts';
import { Audit } from './Audit.tsx';
import { work as definition, type Work } from './work.ts';

function ClaimAudit({ cell, work, save, reset }: ViewProps<Work>): JSX.Element {
  const seed = work.seed ?? cell.options.seed;
  const { answers, reviewing } = work;
  const cases = useMemo(() => dealAudit(seed), [seed]);
  const results = cases.map(({ ruling }, index) =>
    answers[index] ? isRight(ruling, answers[index]) : undefined,
  );
  const at = answers.length - Number(reviewing === true);
  const current = cases[at];
  if (!current)
    return (
      <RoundSummary
        cases={cases.map(({ claim }, index) => ({ title: claim.text, passed: results[index] === true }))}
      >
        <Button onClick={() => cell.undoable(() => save({ seed: freshSeed(), answers: [] }))}>
          New round
        </Button>
      </RoundSummary>
    );
  const next = cases[at + 1];
  const answer = (given: Answer): void => {
    save({ answers: [...answers, given], reviewing: true });
    cell.announce(`${titleOf(current.ruling, given)}. ${current.ruling.why}`);
  };
  const goOn = (): void => {
    save({ reviewing: false });
    cell.announce(next?.claim.text ?? 'That was the last claim.');
  };
  return (
    <>
      <RoundTrack noun="Claim" at={at} results={results} />
      <Audit
        current={current}
        answer={answers[at]}
        onward={next ? `Next ${next.report === current.report ? 'claim' : 'report'}` : 'See the summary'}
        onAnswer={answer}
        onNext={goOn}
      />
      <Toolbar onReset={reset} />
    </>
  );
}

export default defineWidget('claim-audit', definition, ClaimAudit);
