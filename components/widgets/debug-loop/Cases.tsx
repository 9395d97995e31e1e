// The three projects: choosing one, starting it, and keeping its trial.

import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { DebuggingRecord } from '../../../src/core/debugging/record.ts';
import { sameJson } from '../../../src/core/text/json.ts';
import { Button, RunButton } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { Toolbar } from '../../controls/Toolbar.tsx';
import type { ViewProps } from '../../host/define-widget.tsx';
import { readWork } from '../../host/saved-work.ts';
import { Bench } from './Bench.tsx';
import { PythonNotice, PythonOffline } from './Python.tsx';
import type { LazyDebugger } from './use-debugger.ts';
import { cases, work as definition, isFixed, MAIN_CASE, type Work, writesCode } from './work.ts';

const PLAIN_HINTS = [
  'See the failure for yourself. Then try other groups: is it only 50 that goes wrong? Is every group wrong?',
  'Try 16 people, and then 17. A fix has to be right for both. After a change, run the tests again.',
];

/** Keeps the room that the page set aside for saved work, so that nothing moves when the trial arrives. */
function Restoring(): JSX.Element {
  const note = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const root = note.current?.parentElement;
    root?.style.setProperty('min-height', `${root.parentElement?.clientHeight}px`);
    root?.style.setProperty('align-content', 'start');
    return () => root?.removeAttribute('style');
  }, []);
  return (
    <p ref={note} class="te-muted">
      Opening your trial…
    </p>
  );
}

interface Props extends ViewProps<Work> {
  readonly lazy: LazyDebugger;
  onStart(caseId: string): void;
  onCompare(): void;
}

export function Cases({ cell, work, save, lazy, onStart, onCompare }: Props): JSX.Element | null {
  const { tools, status, load } = lazy;
  const index = Math.max(
    0,
    cases.findIndex(({ id }) => id === work.at),
  );
  const [current, following] = [cases[index], cases[index + 1]];
  const record = current && work.trials[current.id];
  // A saved trial needs its case to be shown. Python itself waits until a call needs it.
  useEffect(() => void (record && load()), [!record]);
  if (!current) return null;
  if (record && !tools && !status.problem) return <Restoring />;

  const { id } = current;
  const latest = (): Work => readWork(cell, definition);
  const keep = (next: DebuggingRecord): void => save({ trials: { ...latest().trials, [id]: next } });
  const keepDrafts = (next: Record<string, string>): void =>
    save({ drafts: { ...latest().drafts, [id]: next } });
  const start = (): void => onStart(id);
  const erases = `your trial of “${current.title}”`;
  const restart = (): void => {
    if (record)
      save({ trials: { ...latest().trials, [id]: { calls: [] } }, drafts: { ...latest().drafts, [id]: {} } });
    cell.announce(`${current.title} is as it was at the start.`, true);
  };
  const isMain = id === MAIN_CASE;
  // One of the choices is the solution.
  const hasChoices = isMain && !cell.host.hidesSolutions;
  const isPlain = hasChoices && !writesCode(work);
  const switchView = (): void => {
    save({ hasFullTools: isPlain });
    cell.announce(
      isPlain ? 'The full tools. Your trial carries on.' : 'The choices. Your trial carries on.',
      true,
    );
  };
  const notice = <PythonNotice {...status} onRetry={start} onCompare={onCompare} />;

  return (
    <section class="te-stack te-debug-cases" aria-label="The project">
      {!isPlain && (
        <div class="te-debug-tabs">
          {cases.map((each, place) => (
            <Button key={each.id} aria-pressed={each === current} onClick={() => save({ at: each.id })}>
              <small>
                {place === 0 ? 'Start here' : 'Extra'}
                {isFixed(work.trials[each.id]) && (
                  <span class="te-status" data-tone="pass">
                    {' '}
                    <Icon name="pass" /> fixed
                  </span>
                )}
              </small>{' '}
              {each.title}
            </Button>
          ))}
        </div>
      )}
      <p>{current.brief}</p>
      {record && tools ? (
        <Bench
          key={id}
          caseId={id}
          tools={tools}
          record={record}
          drafts={work.drafts[id] ?? {}}
          hasSeenAnswer={isMain && work.answerIsOpen !== undefined}
          isPlain={isPlain}
          notice={notice}
          // A reply that arrives after a restart, or after another tab has moved on, belongs to no history.
          onRecord={(next) => sameJson(latest().trials[id], record) && keep(next)}
          onDrafts={keepDrafts}
        >
          {isMain && (
            <Button kind={record.passed ? 'primary' : undefined} onClick={onCompare}>
              Compare with your plan
            </Button>
          )}
          {following && !isMain && (
            <Button
              kind={record.passed ? 'primary' : undefined}
              onClick={() => save({ at: following.id })}
            >{`Next: ${following.title}`}</Button>
          )}
          <Button kind={record.passed ? undefined : 'primary'} onClick={() => cell.undoable(restart, erases)}>
            Play it again
          </Button>
        </Bench>
      ) : (
        <>
          <p class="te-row">
            <RunButton data-focus onClick={start}>
              Start debugging
            </RunButton>
            <span class="te-muted te-needs-site">
              Real Python, fetched from the course’s site: about 6 MB.
            </span>
          </p>
          {notice}
        </>
      )}
      <PythonOffline {...lazy} />
      <Toolbar
        hints={record && !record.stop ? (isPlain ? PLAIN_HINTS : current.hints) : []}
        erases={erases}
        onReset={restart}
      >
        {hasChoices && (
          <Button kind="quiet" onClick={switchView}>
            {isPlain ? 'Write the code myself' : 'Give me choices'}
          </Button>
        )}
      </Toolbar>
    </section>
  );
}
