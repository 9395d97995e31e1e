import type { JSX } from 'preact';
import { pretty } from '../../../src/core/text/json.ts';
import {
  evidenceHints,
  type Judgement,
  judgeEvidence,
  LESSON_CASES,
} from '../../../src/core/worlds/evidence/round.ts';
import { Button, Onward } from '../../controls/Button.tsx';
import { Outcome } from '../../controls/Outcome.tsx';
import { RoundTrack } from '../../controls/round/RoundTrack.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import { Verbatim } from '../../controls/Verbatim.tsx';
import { AS_IS } from '../../host/as-is.ts';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { roundInPlay } from '../../host/round.ts';
import { roundSeed } from '../../host/round-seed.ts';
import { Slip } from './Slip.tsx';
import { work as definition, type Work } from './work.ts';

function EvidenceCheck(props: ViewProps<Work>): JSX.Element | null {
  const { cell, save, reset } = props;
  const { round, cases, at: reached, report, next, deal } = roundInPlay(props, definition);
  const at = Math.min(reached, cases.length - 1);
  const [current, following] = [cases[at], cases[at + 1]];
  if (!current) return null;

  const { mark, attempt } = current;
  const judge = (chosen: Judgement): void => {
    // The first case is the same for every seed, so none is drawn until it has been judged.
    save({
      round: { seed: round.seed ?? roundSeed(cell), played: [...round.played.slice(0, at), [chosen]] },
    });
    const { passed, why } = judgeEvidence(current, chosen);
    cell.announce(`${passed ? 'Right.' : 'Not quite.'} ${why}`);
  };
  const goOn = (): void => {
    next();
    cell.announce(`Receipt ${at + 2}. ${following?.task}`);
  };
  // The lesson's cases never change, so nobody is made to judge them twice.
  const dealMore = (): void =>
    cell.announce(`${deal({}, [...round.played.slice(0, LESSON_CASES), []])[LESSON_CASES]?.task}`);

  return (
    <>
      <RoundTrack noun="Receipt" at={at} cases={cases} />
      <div
        key={`${at >= LESSON_CASES && round.seed} ${at}`}
        class="te-stack te-exhibit"
        data-focus
        data-show
        tabIndex={-1}
      >
        <div>
          <p class="te-label">The task</p>
          <p class="te-task">{current.task}</p>
          <p class="te-muted">
            The call asked for <b translate={AS_IS}>{current.call}</b>
          </p>
        </div>
        <Slip slip={current} onPoint={judge} />
        {mark ? (
          <Outcome passed={mark.passed} title={mark.passed ? 'Right' : 'Not quite'}>
            <p>{mark.why}</p>
            {following ? (
              <Onward onClick={goOn}>Next receipt</Onward>
            ) : (
              <p>
                <strong>{`That was the last. ${report?.summary}`}</strong>
              </p>
            )}
          </Outcome>
        ) : (
          <p class="te-row">
            <span class="te-muted">Tap the wrong line, or</span>
            <Button icon="pass" onClick={() => judge('accept')}>
              Accept it
            </Button>
          </p>
        )}
      </div>
      {cell.host.isTechnical() &&
        [attempt.text, pretty(attempt.response)].map((raw) => <Verbatim key={raw} text={raw} />)}
      <Toolbar key={`hints${at}`} hints={mark ? [] : evidenceHints(current)} onReset={reset}>
        {report?.done && (
          <Button kind="quiet" onClick={dealMore}>
            Try five more
          </Button>
        )}
      </Toolbar>
    </>
  );
}

export default defineWidget('evidence-check', definition, EvidenceCheck);
