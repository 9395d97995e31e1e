// One debugging trial on screen: the tools, the latest observation, the verdict, the history.
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { patches } from '../../../content/debugging/patches.ts';
import type { Entry } from '../../../src/core/debugging/entry.ts';
import { type Reading, readingOf } from '../../../src/core/debugging/reading.ts';
import type { DebuggingRecord } from '../../../src/core/debugging/record.ts';
import type { StopReason } from '../../../src/core/runtime/state.ts';
import { countOf, shorten } from '../../../src/core/text/words.ts';
import type { Debugger } from '../../../src/engines/python/debugger.ts';
import type { Rerun } from '../../../src/engines/python/regrade.ts';
import { Disclosure } from '../../controls/Disclosure.tsx';
import { Outcome } from '../../controls/Outcome.tsx';
import { RunControls, useRunner } from '../../controls/RunControls.tsx';
import { StopChoice } from '../../controls/trial/StopChoice.tsx';
import { TaskBar } from '../../controls/trial/TaskBar.tsx';
import { useCell } from '../../host/cell.ts';
import { Choices } from './Choices.tsx';
import { History, Observed } from './History.tsx';
import { Plainly } from './Plainly.tsx';
import { Tools } from './Tools.tsx';
import { Unseen } from './Unseen.tsx';

interface Props {
  readonly caseId: string;
  readonly tools: Debugger;
  readonly record: DebuggingRecord;
  readonly drafts: Readonly<Record<string, string>>;
  /** Whether the reader has opened a worked answer to this case. */
  readonly hasSeenAnswer: boolean;
  /** Set for a reader who does not code: ready-made choices, and observations in plain words. */
  readonly isPlain: boolean;
  /** How Python is getting on. */
  readonly notice: ComponentChildren;
  /** Where to go after the verdict. */
  readonly children: ComponentChildren;
  onRecord(record: DebuggingRecord): void;
  onDrafts(drafts: Record<string, string>): void;
}

const UNGRADED = 'The grading did not finish, so nothing was recorded. You can try again.';

/** A test run or a file is too long to be read out. A value, a match or a cause is not. */
function inWords({ tool, headline, body, layout, tests }: Entry): string {
  return `${tool}: ${headline}. ${layout === 'text' && !tests ? shorten(body, 300) : ''}`;
}

export function Bench(props: Props): JSX.Element {
  const { caseId, tools, record, hasSeenAnswer, isPlain, notice, children, onRecord, ...typing } = props;
  const { announce } = useCell();
  const runner = useRunner();
  const [isUngraded, setUngraded] = useState(false);
  const session = useMemo(() => tools.replay(caseId, record), [tools, caseId, record]);
  const { state, lines, verdictTitle = '' } = session;
  const last = lines.at(-1);
  const plainly = (entry: Entry): Reading | undefined =>
    isPlain ? readingOf(entry, state.world.files, patches) : undefined;
  const reading = last && plainly(last.entry);

  const keep = (next: DebuggingRecord): void => {
    const after = tools.replay(caseId, next);
    const { verdict } = after.state;
    const entry = after.lines.at(-1)?.entry;
    onRecord(next);
    announce(
      verdict
        ? `${after.verdictTitle} ${verdict.message}`
        : entry
          ? (plainly(entry)?.says ?? inWords(entry))
          : '',
    );
  };
  const send = (text: string): void =>
    runner.start(async (signal) => {
      const call = await tools.call(caseId, record.calls, text, signal);
      if (call) keep({ calls: [...record.calls, call] });
      else announce('Nothing ran, and no attempt was spent.');
    });
  const grade = (claimed: DebuggingRecord, rerun: Rerun): void =>
    runner.start(async (signal) => {
      const graded = await tools.grade(caseId, claimed, signal, rerun);
      setUngraded(!graded);
      if (graded) keep(graded);
      else announce(UNGRADED);
    });
  const stop = (reason: StopReason): void =>
    grade({ calls: record.calls, stop: reason, answerOpenedFirst: hasSeenAnswer }, 'none');
  const isOpen = !record.imported && !state.verdict;
  const canCall = isOpen && lines.length < state.scenario.allowance;

  return (
    <>
      <TaskBar state={state} />
      {record.imported && (
        <div class="te-note" data-tone="runtime">
          <p>
            <strong>Ungraded.</strong> This trial came from elsewhere, and these are its recorded responses.
            None of its code has run here.
          </p>
          <p class="te-row">
            <RunControls runner={runner} onRun={() => grade(record, 'all')}>
              Run it again
            </RunControls>
          </p>
        </div>
      )}
      {canCall && !isPlain && <Tools session={session} runner={runner} onCall={send} {...typing} />}
      {notice}
      {last && !state.verdict && (
        <div
          class="te-stack"
          data-observation={last.attempt.observation.kind}
          data-show
          data-focus
          tabIndex={-1}
        >
          {reading ? (
            <Plainly key={last.attempt.number} reading={reading}>
              <Observed line={last} session={session} />
            </Plainly>
          ) : (
            <Observed line={last} session={session} />
          )}
        </div>
      )}
      {canCall && isPlain && <Choices session={session} runner={runner} onCall={send} />}
      {isOpen && (
        <fieldset class="te-row" disabled={runner.isRunning}>
          <span class="te-muted">Done, or stuck?</span>
          <StopChoice onStop={stop} />
        </fieldset>
      )}
      {isUngraded && !runner.isRunning && <p class="te-note">{UNGRADED}</p>}
      {state.verdict && (
        <Outcome passed={state.verdict.passed} title={verdictTitle}>
          <p>{state.verdict.message}</p>
          <Unseen record={record} isPlain={isPlain} />
          <div class="te-row">{children}</div>
        </Outcome>
      )}
      {isPlain && lines.length > 0 ? (
        <Disclosure summary={`The history: ${countOf(lines.length, 'attempt')}`}>
          <History session={session} />
        </Disclosure>
      ) : (
        <History session={session} />
      )}
    </>
  );
}
