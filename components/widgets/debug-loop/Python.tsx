import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PythonStatus } from '../../../src/engines/python/debugger.ts';
import { Button } from '../../controls/Button.tsx';
import { useCell } from '../../host/cell.ts';
import type { LazyDebugger } from './use-debugger.ts';

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

export function PythonNotice({
  progress,
  problem,
  onRetry,
  onCompare,
}: PythonStatus & { onRetry(): void; onCompare(): void }): JSX.Element | null {
  const { hidesSolutions } = useCell().host;
  if (problem) {
    return (
      <div class="te-note" data-tone="runtime" role="alert">
        <p>
          <strong>Python is not available.</strong> {problem}
        </p>
        {!hidesSolutions && (
          <p>You can finish without it: write your plan, and compare it with the worked answer.</p>
        )}
        <p class="te-row">
          <Button kind="primary" onClick={onCompare}>
            Go on without Python
          </Button>
          <span class="te-needs-site">
            <Button onClick={onRetry}>Try again</Button>
          </span>
        </p>
      </div>
    );
  }
  if (!progress) return null;
  const { loaded, total } = progress;
  return (
    <label class="te-row te-muted te-debug-progress">
      <progress value={loaded} max={total} />
      {loaded < total ? `Loading Python: ${megabytes(loaded)} of ${megabytes(total)} MB` : 'Starting Python…'}
    </label>
  );
}

/** Nothing is loaded, not even to look, until the reader opens it. */
export function PythonOffline({ tools, status, load }: LazyDebugger): JSX.Element {
  const { announce } = useCell();
  const [isSaved, setSaved] = useState<boolean | 'impossible'>();
  const look = async (): Promise<boolean | undefined> => {
    const saved = await (await load())?.download.isSaved();
    setSaved(saved ?? 'impossible');
    return saved;
  };
  const toggle = async (): Promise<void> => {
    await (isSaved ? tools?.download.remove() : tools?.save());
    announce((await look()) ? 'Python is saved for offline.' : 'Python is not saved.', true);
  };
  return (
    <details class="te-muted te-needs-site" onToggle={look}>
      <summary>Save Python for offline use</summary>
      {isSaved === 'impossible' && <p>Python cannot be saved here. Open the course’s own site to save it.</p>}
      {typeof isSaved === 'boolean' && tools && (
        <p class="te-row">
          <Button onClick={toggle}>
            {isSaved ? 'Remove it' : `Save for offline (${megabytes(tools.download.progress().total)} MB)`}
          </Button>
          {isSaved
            ? 'Python is saved on this device.'
            : !status.progress && 'Until you do, Python needs a connection.'}
        </p>
      )}
    </details>
  );
}
