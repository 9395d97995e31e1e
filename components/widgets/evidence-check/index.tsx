import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { thingToNotice } from '../../../src/core/rounds/misreading.ts';
import { newerRoundNote, RULES, rulesOf } from '../../../src/core/rounds/rules.ts';
import { controllerCheckNames } from '../../../src/core/runtime/attempt.ts';
import {
  evidenceHints,
  evidenceRound,
  type Judgement,
  judgeEvidence,
  LESSON_CASES,
  scored,
} from '../../../src/core/worlds/evidence/round.ts';
import { Button } from '../../controls/Button.tsx';
import { CheckList } from '../../controls/call/CheckList.tsx';
import { Outcome } from '../../controls/Outcome.tsx';
import { RoundSummary } from '../../controls/round/RoundSummary.tsx';
import { RoundTrack } from '../../controls/round/RoundTrack.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { roundSeed } from '../../host/round-seed.ts';
import { Exhibit } from './Exhibit.tsx';
import { work as definition, type Round, reportOn, resultsOf, type Work } from './work.ts';

const FAULTS = {
  format: 'Not a whole, well-typed receipt',
  provenance: 'Not this call’s, or too old',
  arithmetic: 'Wrong for its own request',
  task: 'Not what the task asks',
} as const;

function EvidenceCheck({ cell, work, save, reset }: ViewProps<Work>): JSX.Element {
  // The first case is the same for every seed, so none is drawn until it has been judged.
  const round: Round = work.round ?? { seed: 0, rules: RULES, judged: [] };
  const rules = rulesOf(round);
  const cases = evidenceRound(round.seed, rules);
  const results = resultsOf(round);
  const report = reportOn(work.round);
  const [judgedHere, setJudgedHere] = useState(false);
  // Further down the page, the lesson's own cases have been talked through, and the round goes straight on.
  const goesOn = cell.options.continued && round.judged.length === LESSON_CASES && !judgedHere;
  const at = Math.max(0, round.judged.length - Number(work.reviewing === true && !goesOn));
  const current = cases[at];
  const note = newerRoundNote(round);

  const newRound = (): void =>
    save({
      // The practice cases never change, so nobody is made to judge them twice.
      round: { seed: roundSeed(cell, round.seed), rules: RULES, judged: round.judged.slice(0, LESSON_CASES) },
      lastRound: report?.done ? round : work.lastRound,
      reviewing: false,
    });
  const newer = note && (
    <p class="te-row te-muted">
      {note}
      <Button kind="quiet" onClick={() => cell.undoable(newRound, 'your round under the earlier rules')}>
        Play the newer round
      </Button>
    </p>
  );
  if (!current) {
    const summaries = cases.map(({ call, fields, attempt }, index) => ({
      title: `${call} → ${fields[0]?.[1]}`,
      passed: results[index] === true,
      misreading: results[index] ? undefined : thingToNotice(attempt),
    }));
    const counted = scored(summaries, rules);
    return (
      <>
        {newer}
        <RoundSummary cases={counted} first={cases.length - counted.length + 1}>
          <Button kind="primary" onClick={newRound}>
            New round
          </Button>
        </RoundSummary>
      </>
    );
  }

  const judgement = round.judged[at];
  const finding = judgement && judgeEvidence(current, judgement, rules);
  const judge = (chosen: Judgement): void => {
    const seed = work.round?.seed ?? roundSeed(cell);
    setJudgedHere(true);
    save({ round: { ...round, seed, judged: [...round.judged, chosen] }, reviewing: true });
    const { passed, why } = judgeEvidence(current, chosen, rules);
    cell.announce(`${passed ? 'Right.' : 'Not quite.'} ${why}`);
  };
  const goOn = (): void => {
    save({ reviewing: false });
    cell.announce(report?.done ? report.summary : `Case ${at + 2}.`);
  };

  return (
    <>
      {newer}
      <div class="te-row">
        <RoundTrack at={at} results={results} />
        {!scored(cases, rules).includes(current) && <span class="te-muted">For practice: not scored</span>}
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
