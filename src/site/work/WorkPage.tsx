import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { FilePicker } from '../../../components/controls/FilePicker.tsx';
import { saveFile } from '../../../components/controls/save-file.ts';
import { countOf, listOf } from '../../core/text/words.ts';
import type { Asset } from '../../engines/assets.ts';
import { offerUndo, showUndos } from '../notebook/offer-undo.ts';
import { store } from '../notebook/page-store.ts';
import { resetLesson } from '../notebook/reset.ts';
import { adopt, withWritingOf } from './adopt.ts';
import type { Course } from './mount.tsx';
import { NameField } from './NameField.tsx';
import { ReviewView } from './ReviewView.tsx';
import { distrust, review } from './review.ts';
import { totalRule } from './total.ts';
import { Waiting } from './Waiting.tsx';
import { type Entries, exportOf, readWorkFile, workIn } from './work-file.ts';

function download(name: string, text: string): void {
  saveFile(name, new Blob([text], { type: 'application/json' }));
}

interface Props extends Course {
  readonly asset: Asset;
  /** Set when a course system records the score, which a file must not raise. */
  readonly isRecorded: boolean;
}

export function WorkPage({ outline, definitions, asset, isRecorded }: Props): JSX.Element {
  const [, rerender] = useState({});
  const [opened, setOpened] = useState<{ name: string; entries: Entries }>();
  const [message, setMessage] = useState('');
  const [isAsking, setAsking] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const undos = useRef<HTMLDivElement>(null);
  useEffect(() => void (undos.current && showUndos(undos.current)), []);
  useEffect(() => store.subscribe(() => rerender({})), []);

  const own = workIn(store);
  const shown = review(opened?.entries ?? own, outline, definitions);
  if (!opened) for (const key of shown.unreadable) store.setAside(key);
  const asides = store.asides();

  const close = (said: string): void => {
    setOpened(undefined);
    setMessage(said);
    heading.current?.focus();
  };
  const keep = (name: string, file: Entries): void => {
    if (isRecorded && !shown.parts.some(({ cells }) => cells.some(({ writing }) => writing[0]))) {
      close(`${name} has no code or plans, so nothing was taken.`);
      return;
    }
    const entries = isRecorded ? withWritingOf(shown, own, definitions) : file;
    offerUndo(
      isRecorded
        ? `The code and plans in ${name} are now yours to run.`
        : `${name} is now the work on this device.`,
      adopt(store, name, entries, review(entries, outline, definitions)),
    );
    close(`Imported ${name}.`);
  };
  const open = async ([file]: File[]): Promise<void> => {
    if (!file) return;
    const read = await readWorkFile(file);
    if (typeof read === 'string')
      return setMessage(`${file.name} was not imported, and nothing has changed. ${read}`);
    setOpened({ name: file.name, entries: distrust(read, outline, definitions) });
    setMessage(
      `You are looking at ${file.name}. Its moves have been replayed, and its code has not been run. Your own work is untouched.`,
    );
  };
  const exportOwn = (): void => {
    const { name, text } = exportOf(own, new Date());
    download(name, text);
    setMessage(`Exported your work as ${name}.`);
  };
  const resetAll = (): void => {
    store.wipe();
    setAsking(false);
    close(
      isRecorded
        ? 'Your work has been reset.'
        : 'Everything has been reset, and no copy is left on this device.',
    );
  };
  const earlier = shown.parts
    .flatMap(({ cells }) => cells)
    .filter(({ cell, report }) => report?.earlier && cell.grading === 'counted');

  return (
    <>
      {!isRecorded && <NameField />}
      <p class="row">
        <button type="button" class="button primary" onClick={exportOwn}>
          Export to a file
        </button>
        <FilePicker class="button" accept=".json,application/json" onFiles={open}>
          Import a file
        </FilePicker>
        <button type="button" class="button" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
          Reset everything
        </button>
      </p>
      {isAsking && (
        <section class="work-message" aria-label="Reset everything">
          <p>{`This erases ${isRecorded ? '' : 'your name and '}all of your work on this device, with every copy that an undo could bring back. It cannot be undone.`}</p>
          {isRecorded && <p>Your student id, your recorded scores and your first tries stay.</p>}
          <p class="row">
            <button type="button" class="button primary" onClick={exportOwn}>
              Export it first
            </button>
            <button type="button" class="button" onClick={({ detail }) => detail < 2 && resetAll()}>
              Erase it for good
            </button>
            <button
              type="button"
              class="button"
              onClick={() => {
                setAsking(false);
                close('');
              }}
            >
              Keep it
            </button>
          </p>
        </section>
      )}
      <p class="work-message" role="status">
        {message}
      </p>
      <div ref={undos} />
      {opened && (
        <p class="row">
          <button type="button" class="button" onClick={() => keep(opened.name, opened.entries)}>
            {isRecorded ? 'Take its code and plans, without its scores' : 'Replace my work with this file'}
          </button>
          <button type="button" class="button" onClick={() => close('')}>
            Close the file
          </button>
        </p>
      )}
      <h2 ref={heading} tabIndex={-1}>
        {opened ? `In ${opened.name}` : 'On this device'}
      </h2>
      {opened && shown.student.name.trim() && <p>{`The name in it is ${shown.student.name}.`}</p>}
      {!opened && !isRecorded && shown.total > 0 && (
        <details class="work-total">
          <summary>
            Earned so far: <b>{Math.round(shown.total * 100)}%</b>
          </summary>
          <p>{`${totalRule(outline)} Your instructor may count it differently.`}</p>
        </details>
      )}
      {earlier.length > 0 && (
        <p>{`The rules have changed since ${listOf(earlier.map(({ cell }) => cell.number ?? cell.label))} ${earlier[1] ? 'were' : 'was'} played. Progress stands, and each score is kept below as a record. It takes a new round to add to the total.`}</p>
      )}
      {!opened && <Waiting entries={own} review={shown} definitions={definitions} asset={asset} />}
      {opened && shown.unreadable.length > 0 && (
        <p>{`Damaged, and so not graded: ${shown.unreadable.join(', ')}.`}</p>
      )}
      {!opened && asides.length > 0 && (
        <p class="work-message">
          {`Set aside: ${countOf(asides.length, 'record')} that this release cannot read, kept word for word. `}
          <button
            type="button"
            class="button"
            onClick={() => download('tools-and-evidence-set-aside.json', JSON.stringify(asides, null, 2))}
          >
            Download them
          </button>
        </p>
      )}
      <ReviewView
        review={shown}
        onReset={
          opened
            ? undefined
            : (slug, title) => offerUndo('That part has been reset.', resetLesson(store, slug, title))
        }
      />
    </>
  );
}
