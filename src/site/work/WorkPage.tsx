import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { saveFile } from '../../../components/controls/save-file.ts';
import { countOf } from '../../core/text/words.ts';
import { offerUndo, showUndos } from '../notebook/offer-undo.ts';
import { store } from '../notebook/page-store.ts';
import { resetEverything, resetLesson } from '../notebook/reset.ts';
import { adopt } from './adopt.ts';
import type { Course } from './mount.tsx';
import { NameField } from './NameField.tsx';
import { ReviewView } from './ReviewView.tsx';
import { distrust, review } from './review.ts';
import { totalRule } from './total.ts';
import { type Entries, exportOf, readWorkFile, workIn } from './work-file.ts';

function download(name: string, text: string): void {
  saveFile(name, new Blob([text], { type: 'application/json' }));
}

export function WorkPage({ outline, definitions }: Course): JSX.Element {
  const [, rerender] = useState({});
  const [opened, setOpened] = useState<{ name: string; entries: Entries }>();
  const [message, setMessage] = useState('');
  const picker = useRef<HTMLInputElement>(null);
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
  const keep = (name: string, entries: Entries): void => {
    offerUndo(
      `${name} is now the work on this device.`,
      () => adopt(store, entries, review(entries, outline, definitions)),
      `the work that ${name} replaced`,
    );
    close(`Imported ${name}. Its trials were replayed and graded afresh.`);
  };
  const open = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    const read = await readWorkFile(file);
    input.value = '';
    if (typeof read === 'string')
      return setMessage(`${file.name} was not imported, and nothing has changed. ${read}`);
    setOpened({ name: file.name, entries: distrust(read, outline, definitions) });
    setMessage(`You are looking at ${file.name}, replayed and graded afresh. Your own work is untouched.`);
  };
  const exportOwn = (): void => {
    const { name, text } = exportOf(own, new Date());
    download(name, text);
    setMessage(`Exported your work as ${name}.`);
  };
  const resetAll = (): void => {
    if (
      !confirm('Erase all of your work in this course, on this device? Export it first if you may want it.')
    )
      return;
    offerUndo('Everything has been reset.', () => resetEverything(store), 'all of your work in this course');
    close('Everything has been reset. A copy is kept on this device until you press “Forget it”.');
  };

  return (
    <>
      <NameField />
      <p class="work-actions">
        <button type="button" class="button primary" onClick={exportOwn}>
          Export to a file
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          Import a file
        </button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={(event) => open(event.currentTarget)}
        />
        <button type="button" class="button" onClick={resetAll}>
          Reset everything
        </button>
      </p>
      <p class="work-message" role="status">
        {message}
      </p>
      <div ref={undos} />
      {opened && (
        <p class="work-actions">
          <button type="button" class="button" onClick={() => keep(opened.name, opened.entries)}>
            Replace my work with this file
          </button>
          <button type="button" class="button" onClick={() => close('')}>
            Close the file
          </button>
        </p>
      )}
      <h2 ref={heading} tabIndex={-1}>
        {opened ? `In ${opened.name}` : 'On this device'}
      </h2>
      {opened && shown.student.name.trim() && <p>The name in it is {shown.student.name}.</p>}
      {!opened && shown.total > 0 && (
        <details class="work-total">
          <summary>
            Earned so far: <b>{Math.round(shown.total * 100)}%</b>
          </summary>
          <p>{totalRule(outline)} Your instructor may count it differently.</p>
        </details>
      )}
      {opened && shown.unreadable.length > 0 && (
        <p>Damaged, and so not graded: {shown.unreadable.join(', ')}.</p>
      )}
      {!opened && asides.length > 0 && (
        <p class="work-message">
          Set aside: {countOf(asides.length, 'record')} that this release cannot read, kept word for word.{' '}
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
            : (slug) =>
                offerUndo(
                  'That part has been reset.',
                  () => resetLesson(store, slug),
                  `your work in “${outline.find((part) => part.slug === slug)?.title}”`,
                )
        }
      />
    </>
  );
}
