import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, RunButton } from './Button.tsx';

/** One piece of slow work at a time, which the reader can stop. */
export interface Runner {
  readonly isRunning: boolean;
  start(job: (signal: AbortSignal) => Promise<void>): void;
  stop(reason?: string): void;
}

export function useRunner(): Runner {
  const current = useRef<AbortController>();
  const [isRunning, setRunning] = useState(false);
  useEffect(() => () => current.current?.abort(), []);
  return {
    isRunning,
    stop: (reason) => current.current?.abort(reason),
    start(job) {
      if (current.current) return;
      current.current = new AbortController();
      setRunning(true);
      job(current.current.signal).finally(() => {
        current.current = undefined;
        setRunning(false);
      });
    },
  };
}

interface Props {
  readonly runner: Runner;
  readonly children?: ComponentChildren;
  onRun(): void;
}

/** Run stays where it is while code runs, so that it keeps the focus. */
export function RunControls({ runner, onRun, children }: Props): JSX.Element {
  return (
    <>
      <RunButton aria-disabled={runner.isRunning} onClick={onRun}>
        {children}
      </RunButton>
      {runner.isRunning && (
        <span class="te-running">
          <Button icon="stop" onClick={() => runner.stop()}>
            Stop the run
          </Button>
        </span>
      )}
    </>
  );
}
