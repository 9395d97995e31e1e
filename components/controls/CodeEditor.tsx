import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { loadModule } from '../../src/engines/assets.ts';
import type { Editor, EditorOptions, Note } from '../../src/engines/editor/editor.ts';
import { useCell } from '../host/cell.ts';
import { useOnDemand } from '../host/on-demand.ts';
import { Highlighted } from './code/Highlighted.tsx';

interface Props extends Omit<EditorOptions, 'parent'> {
  /** Load CodeMirror now, instead of when the reader first reaches the text. */
  readonly eager: boolean;
  readonly faultLine?: number | undefined;
  readonly notes?: readonly Note[] | undefined;
  /** Each new object takes the cursor to that part of the text. */
  readonly goTo?: { readonly offset: number; readonly length: number } | undefined;
}

/** On a touch screen the text area's letters are larger, so a tap would land on another line than was meant. */
function aimAtLine(area: HTMLTextAreaElement, y: number): void {
  if (!matchMedia('(pointer: coarse)').matches) return;
  const lines = [...(area.previousElementSibling?.children ?? [])];
  const above = lines.filter((line) => line.getBoundingClientRect().top <= y);
  const end = area.value.split('\n', above.length).join('\n').length;
  area.setSelectionRange(end, end);
}

/**
 * Highlighted text under an unseen text area. It becomes CodeMirror once that is wanted, and if that cannot
 * be had, the text area shows itself.
 */
export function CodeEditor(props: Props): JSX.Element {
  const { text, language, label, onChange, eager, faultLine, notes, goTo } = props;
  const { host } = useCell();
  const [editor, setEditor] = useState<Editor>();
  const [visits, setVisits] = useState(0);
  const {
    loaded,
    problem: hasFailed,
    load,
  } = useOnDemand(
    () => loadModule<typeof import('../../src/engines/editor/editor.ts')>(host.asset, 'engines/editor.js'),
    eager,
  );
  const mount = useRef<HTMLDivElement>(null);
  const plain = useRef<HTMLTextAreaElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const area = plain.current;
    if (!loaded || !mount.current || !area) return;
    const created = loaded.createEditor({
      ...latest.current,
      parent: mount.current,
      onChange: (next) => latest.current.onChange(next),
      onRun: () => latest.current.onRun(),
    });
    if (area.matches(':focus')) created.focus(area.selectionStart, area.selectionEnd);
    setEditor(created);
  }, [loaded]);
  useEffect(() => () => editor?.destroy(), [editor]);
  useLayoutEffect(() => editor?.setText(text), [editor, text]);
  useLayoutEffect(
    () => editor?.showNotes(notes ?? (faultLine ? [{ line: faultLine }] : [])),
    [editor, notes, faultLine],
  );
  useLayoutEffect(() => {
    if (!goTo) return;
    editor?.reveal(goTo.offset, goTo.offset + goTo.length);
    plain.current?.focus();
    plain.current?.setSelectionRange(goTo.offset, goTo.offset + goTo.length);
  }, [goTo]);

  return (
    <div class="te-editor">
      <div ref={mount} />
      {!editor && (
        <div class="te-plain" data-alone={hasFailed ? true : undefined}>
          {!hasFailed && <Highlighted text={text} language={language} faultLine={faultLine} isBackdrop />}
          <textarea
            ref={plain}
            aria-label={label}
            value={text}
            rows={text.split('\n').length}
            spellcheck={false}
            autocapitalize="off"
            onFocus={() => {
              setVisits(visits + 1);
              load();
            }}
            onClick={(event) => visits <= 1 && !hasFailed && aimAtLine(event.currentTarget, event.clientY)}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        </div>
      )}
      {!editor && hasFailed && (
        <p class="te-muted">The full editor could not be loaded. This plain one works too.</p>
      )}
    </div>
  );
}
