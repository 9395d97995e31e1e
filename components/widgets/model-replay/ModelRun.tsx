import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { summariseCall, summariseObservation } from '../../../src/core/describe/summary.ts';
import type { GradedRun } from '../../../src/core/model/report.ts';
import { type Answer, sit, type Turn } from '../../../src/core/model/sitting.ts';
import type { Trial } from '../../../src/core/model/trials.ts';
import { type Attempt, failedChecks } from '../../../src/core/runtime/attempt.ts';
import type { TrialState } from '../../../src/core/runtime/state.ts';
import { shorten } from '../../../src/core/text/words.ts';
import { Button } from '../../controls/Button.tsx';
import { ObservationCard } from '../../controls/call/ObservationCard.tsx';
import { Outcome } from '../../controls/Outcome.tsx';
import { Select } from '../../controls/Select.tsx';
import { Status } from '../../controls/Status.tsx';
import { Debrief } from '../../controls/trial/Debrief.tsx';
import { TaskBar } from '../../controls/trial/TaskBar.tsx';
import { AS_IS } from '../../host/as-is.ts';
import { useCell } from '../../host/cell.ts';

/** As in a graded round, a failed check shows only once the trial has stopped. */
function Sent({
  attempt,
  state,
  tool,
}: {
  attempt: Attempt;
  state: TrialState;
  tool: string | undefined;
}): JSX.Element {
  const [check] = state.verdict && attempt.observation.kind === 'result' ? failedChecks(attempt) : [];
  return (
    <>
      <p translate={AS_IS}>
        <code translate={AS_IS}>{shorten(tool ?? '')}</code> {summariseCall(attempt, state.scenario.tools)}
      </p>
      <ObservationCard attempt={attempt} scenario={state.scenario} />
      {check && (
        <p class="te-muted">
          <Status of="fail">{check}</Status> {attempt.findings[check]?.why}
        </p>
      )}
    </>
  );
}

function Answered({ answer, state }: { answer: Answer; state: TrialState }): JSX.Element {
  const { call, attempt, text, isError } = answer;
  if (attempt) return <Sent attempt={attempt} state={state} tool={call.tool} />;
  return (
    <>
      <p translate={AS_IS}>
        <code translate={AS_IS}>{shorten(`${call.tool} ${call.arguments}`, 200)}</code>
      </p>
      {isError && <p class="te-muted">{text}</p>}
    </>
  );
}

function spoken({ say, answers }: Turn): string {
  const calls = answers.map(
    ({ call, attempt, text }) =>
      `It called ${call.tool}. ${attempt ? summariseObservation(attempt.observation) : text}`,
  );
  return [...(say ? [`It said: ${shorten(say, 300)}`] : []), ...calls].join(' ');
}

const TITLES = { pass: 'Passed', fail: 'Not passed', 'not-run': 'Not run' };

function Ending({ run: { status, message, replay } }: { run: GradedRun }): JSX.Element {
  const words = (
    <p>{replay ? message : `The file’s own record, which cannot be replayed: ${shorten(message, 600)}`}</p>
  );
  if (status !== 'not-run')
    return (
      <Outcome passed={status === 'pass'} title={TITLES[status]}>
        {words}
      </Outcome>
    );
  return (
    <div class="te-note" data-focus data-show tabIndex={-1}>
      <Status of={status}>{TITLES[status]}</Status>
      {words}
    </div>
  );
}

function Steps({ run, trial, onWatched }: { run: GradedRun; trial: Trial; onWatched(): void }): JSX.Element {
  const { announce } = useCell();
  const [shown, setShown] = useState(0);
  const last = run.replay?.sitting.turns.length ?? 0;
  const { state, turns, mark } = sit(trial, run.moves.slice(0, shown));
  const show = (count: number): void => {
    const turn = run.replay?.sitting.turns[count - 1];
    setShown(count);
    if (count === last) onWatched();
    announce(
      `${turn ? spoken(turn) : 'Back at the start.'} ${count === last ? `${TITLES[run.status]}. ${run.message}` : ''}`,
    );
  };
  return (
    <>
      <TaskBar state={state} />
      <ol class="te-stack te-replay-steps">
        {trial.play([]).state.attempts.map((attempt) => (
          <li key="opening" class="te-stack">
            <p class="te-label">Sent for it</p>
            <Sent attempt={attempt} state={state} tool={attempt.call?.tool} />
          </li>
        ))}
        {turns.map(({ say, answers }, index) => (
          <li key={index} class="te-stack" data-tone="controller">
            <p class="te-label">{`Its move ${index + 1}`}</p>
            {say && <blockquote translate={AS_IS}>{say}</blockquote>}
            {answers.map((answer, place) => (
              <Answered key={place} answer={answer} state={state} />
            ))}
            {answers.length === 0 && (
              <p class="te-muted">
                {say
                  ? 'No call came with these words, so nothing ran.'
                  : 'The server passed on no call and no words.'}
              </p>
            )}
          </li>
        ))}
      </ol>
      {shown === last &&
        (mark ? (
          <Debrief
            verdict={mark}
            title={`${TITLES[run.status]}: it stopped with “${mark.reason.replace('-', ' ')}”`}
            remarks={trial.remarksOnModel(state)}
            reveal={`That was “${trial.title}”.`}
          >
            <span class="te-muted">This is the debrief that you would get, so its “you” is the model.</span>
          </Debrief>
        ) : (
          <Ending run={run} />
        ))}
      {last > 0 && (
        <div class="te-row" data-show={shown < last || undefined}>
          {shown < last && (
            <Button kind="primary" icon="next" onClick={() => show(shown + 1)}>
              {shown === 0 ? 'See its first move' : 'Next move'}
            </Button>
          )}
          {shown > 0 && (
            <Button kind="quiet" onClick={() => show(shown - 1)}>
              Back
            </Button>
          )}
        </div>
      )}
    </>
  );
}

/** `runs` are one model's tries at one trial. */
export function ModelRun({
  runs,
  onWatched,
}: {
  runs: readonly GradedRun[];
  onWatched(): void;
}): JSX.Element {
  const [at, setAt] = useState(0);
  const run = runs[at];
  const titleOf = (index: number): string =>
    `Try ${index + 1}: ${TITLES[(runs[index] as GradedRun).status].toLowerCase()}`;
  if (!run)
    return (
      <p class="te-note">
        It was not dealt this trial. To compare two models, run both on the same trials and seed.
      </p>
    );
  return (
    <>
      {runs.length > 1 && (
        <Select label="Try" value={at} of={[...runs.keys()]} show={titleOf} onChange={setAt} />
      )}
      {run.replay ? (
        <Steps key={at} run={run} trial={run.replay.trial} onWatched={onWatched} />
      ) : (
        <Ending run={run} />
      )}
    </>
  );
}
