import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { controllerCheckNames } from '../../../src/core/runtime/attempt.ts';
import {
  evidenceHints,
  type Judgement,
  judgeEvidence,
  LESSON_CASES,
} from '../../../src/core/worlds/evidence/round.ts';
import { Button } from '../../controls/Button.tsx';
import { CheckList } from '../../controls/call/CheckList.tsx';
import { Outcome } from '../../controls/Outcome.tsx';
import { RoundSummary } from '../../controls/round/RoundSummary.tsx';
import { RoundTrack } from '../../controls/round/RoundTrack.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { roundInPlay } from '../../host/round.ts';
import { roundSeed } from '../../host/round-seed.ts';
import { Exhibit } from './Exhibit.tsx';
import { work as definition, type Work } from './work.ts';

const FAULTS = {
  format: 'Not a whole, well-typed receipt',
  provenance: 'Not this call’s, or too old',
  arithmetic: 'Wrong for its own request',
  task: 'Not what the task asks',
} as const;

function EvidenceCheck(props: ViewProps<Work>): JSX.Element {
  const { cell, save, reset } = props;
  const { round, cases, at: reached, report, next, deal } = roundInPlay(props, definition);
  const [judgedHere, setJudgedHere] = useState(false);
  // Further down the page, the lesson's own cases have been talked through, and the round goes straight on.
  const goesOn =
    cell.options.continued && reached === LESSON_CASES - 1 && cases[reached]?.mark && !judgedHere;
  const at = goesOn ? LESSON_CASES : reached;
  const current = cases[at];
  // The practice cases never change, so nobody is made to judge them twice.
  const newRound = (): unknown => deal({}, [...round.played.slice(0, LESSON_CASES), []]);
  if (!current) return <RoundSummary cases={cases} onNewRound={newRound} />;

  const finding = current.mark;
  const judge = (chosen: Judgement): void => {
    setJudgedHere(true);
    // The first case is the same for every seed, so none is drawn until it has been judged.
    save({
      round: { seed: round.seed ?? roundSeed(cell), played: [...round.played.slice(0, at), [chosen]] },
    });
    const { passed, why } = judgeEvidence(current, chosen);
    cell.announce(`${passed ? 'Right.' : 'Not quite.'} ${why}`);
  };
  const goOn = (): void => {
    next();
    cell.announce(report?.done ? report.summary : `Case ${at + 2}.`);
  };

  return (
    <>
      <div class="te-row">
        <RoundTrack at={at} cases={cases} />
        {current.isPractice && <span class="te-muted">For practice: not scored</span>}
      </div>
      <Exhibit key={at} evidence={current} />
      {finding ? (
        <>
          <Outcome passed={finding.passed} title={finding.passed ? 'Right' : 'Not quite'}>
            <p>{finding.why}</p>
            {report?.done && (
              <p>
                <strong>{report.summary}</strong>
              </p>
            )}
            <p>
              <Button kind="primary" onClick={goOn}>
                {report?.done ? 'See the summary' : 'Next case'}
              </Button>
            </p>
          </Outcome>
          <CheckList attempt={current.attempt} names={controllerCheckNames} />
        </>
      ) : (
        <div class="te-evidence-choices" data-show>
          <Button icon="pass" onClick={() => judge('accept')}>
            Accept it
          </Button>
          {controllerCheckNames.map((name) => (
            <Button key={name} icon="fail" onClick={() => judge(name)}>
              Fails {name} <span class="te-muted">{FAULTS[name]}</span>
            </Button>
          ))}
        </div>
      )}
      <Toolbar key={`hints${at}`} hints={finding ? [] : evidenceHints(current)} onReset={reset} />
    </>
  );
}

export default defineWidget('evidence-check', definition, EvidenceCheck);
