// What the reader planned and what they did, beside the worked answer.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { countOf } from '../../../src/core/text/words.ts';
import type { Line } from '../../../src/engines/python/debugger.ts';
import { Button } from '../../controls/Button.tsx';
import type { ViewProps } from '../../host/define-widget.tsx';
import { TOOLS, type ToolName } from './Tools.tsx';
import type { LazyDebugger } from './use-debugger.ts';
import { WorkedAnswer } from './WorkedAnswer.tsx';
import { isFixed, isPlanned, MAIN_CASE, questions, type Work, writesCode } from './work.ts';

function Calls({ lines }: { lines: readonly Line[] }): JSX.Element {
  const edits = lines.filter(({ entry }) => entry.layout === 'diff');
  return (
    <>
      <p class="te-label">Your calls</p>
      <ol class="te-row te-debug-calls">
        {lines.map((line) => (
          <li key={line.attempt.number} data-tone={edits.includes(line) ? 'tool' : 'not-run'}>
            {TOOLS[line.entry.tool as ToolName]?.[0] ?? line.entry.tool}
          </li>
        ))}
      </ol>
      <p class="te-muted">{`Of ${countOf(lines.length, 'call')}, ${edits.length || 'none'} changed a file.`}</p>
    </>
  );
}

interface Props extends ViewProps<Work> {
  readonly lazy: LazyDebugger;
  onPlan(): void;
}

export function Compare({ cell, work, save, lazy, onPlan }: Props): JSX.Element {
  const record = work.trials[MAIN_CASE];
  useEffect(() => void (record && lazy.load()), [!record]);
  const lines = (record && lazy.tools?.replay(MAIN_CASE, record).lines) ?? [];
  const setOpen = (answerIsOpen: boolean): void => {
    save({ answerIsOpen });
    cell.announce(`The worked answer is ${answerIsOpen ? 'open, beside your plan' : 'hidden'}.`, true);
  };
  return (
    <div
      class="te-stack te-debug-compare"
      aria-busy={(record && !lazy.tools && !lazy.status.problem) || undefined}
    >
      <div class="te-stack">
        <p class="te-label">Your plan</p>
        <dl class="te-debug-mine">
          {questions.map(([name, question]) => (
            <div key={name}>
              <dt>{question}</dt>
              <dd>{work.plan[name].trim() || <span class="te-muted">Not written yet.</span>}</dd>
            </div>
          ))}
        </dl>
        {lines.length > 0 && <Calls lines={lines} />}
      </div>
      {cell.host.hidesSolutions ? (
        <p class="te-note">
          Your instructor has hidden the worked answer. Did your first call tell you what you expected?
        </p>
      ) : work.answerIsOpen ? (
        <WorkedAnswer isPlain={!writesCode(work)} onHide={() => setOpen(false)} />
      ) : (
        <section class="te-stack">
          <p class="te-label">The worked answer</p>
          {!isPlanned(work) && <p>Answer all three questions first. A line each is enough.</p>}
          {!isFixed(record) && work.answerIsOpen === undefined && (
            <p>It solves the school trip. If you open it before you have, your saved work will say so.</p>
          )}
          <p class="te-row">
            <Button kind="primary" data-focus onClick={isPlanned(work) ? () => setOpen(true) : onPlan}>
              {isPlanned(work) ? 'Show the worked answer' : 'Write the plan'}
            </Button>
            {!isPlanned(work) && (
              <Button kind="quiet" onClick={() => setOpen(true)}>
                Show it anyway
              </Button>
            )}
          </p>
        </section>
      )}
    </div>
  );
}
