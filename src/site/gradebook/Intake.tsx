import { fromEvent } from 'file-selector';
import type { JSX, TargetedEvent } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Source, sourceOf } from './intake/gather.ts';

interface Props {
  readonly hasRows: boolean;
  readonly hasRoster: boolean;
  onAdd(sources: readonly Source[]): void;
}

/** Files may be dropped anywhere on the page, since a near miss would make the browser open them instead. */
function useDrops(onAdd: Props['onAdd']): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const life = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          setOver(type === 'dragover');
          handle(event);
        },
        { signal: life.signal },
      );
    on('dragover', () => {});
    on('dragleave', () => {});
    on('drop', async (event) => {
      const files = (await fromEvent(event)).filter((each) => each instanceof File);
      onAdd(files.map((file) => sourceOf(file, file.relativePath.replace(/^\.?\//, ''))));
    });
    return () => life.abort();
  }, []);
  return isOver;
}

export function Intake({ hasRows, hasRoster, onAdd }: Props): JSX.Element {
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const isOver = useDrops(onAdd);
  const picked = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    onAdd([...(input.files ?? [])].map((file) => sourceOf(file, file.webkitRelativePath || file.name)));
    input.value = '';
  };
  return (
    <div class="intake" data-over={isOver || undefined} data-small={hasRows || undefined}>
      <p>
        {hasRows ? 'Drop more here' : 'Drop the hand-ins here: files, a folder, or the zip from your LMS'}
      </p>
      <p class="actions">
        <button
          type="button"
          class={hasRows ? 'button' : 'button primary'}
          onClick={() => files.current?.click()}
        >
          Choose files or a zip
        </button>
        <button type="button" class="button" onClick={() => folder.current?.click()}>
          Choose a folder
        </button>
      </p>
      {!hasRoster && (
        <p class="aside">To send the marks back, add the gradebook that Canvas or Moodle exports as a CSV.</p>
      )}
      <input ref={files} type="file" multiple hidden onChange={picked} />
      <input ref={folder} type="file" hidden onChange={picked} {...{ webkitdirectory: true }} />
    </div>
  );
}
