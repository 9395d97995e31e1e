import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { loadModule } from '../../src/engines/assets.ts';
import type { Editor, EditorOptions } from '../../src/engines/editor/editor.ts';
import { useCell } from '../host/cell.ts';

interface Props extends Omit<EditorOptions, 'parent'> {
  /** Load CodeMirror now, instead of when the reader first reaches the text. */
  readonly eager: boolean;
  readonly faultLine?: number | undefined;
}

/** A plain text area that becomes CodeMirror once it is wanted, and stays as it is if that cannot be had. */
export function CodeEditor(props: Props): JSX.Element {
  const { text, label, onChange, eager, faultLine } = props;
  const { host } = useCell();
  const [editor, setEditor] = useState<Editor>();
  const [visits, setVisits] = useState(0);
  const [hasFailed, setFailed] = useState(false);
  const mount = useRef<HTMLDivElement>(null);
  const plain = useRef<HTMLTextAreaElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    if (editor || !(eager || visits)) return;
    let isWanted = true;
    loadModule<typeof import('../../src/engines/editor/editor.ts')>(host.asset, 'engines/editor.js').then(
      ({ createEditor }) => {
        const area = plain.current;
        if (!isWanted || !mount.current || !area) return;
        const created = createEditor({
          ...latest.current,
          parent: mount.current,
          onChange: (next) => latest.current.onChange(next),
          onRun: () => latest.current.onRun(),
        });
        if (area.matches(':focus')) created.focus(area.selectionStart, area.selectionEnd);
        setEditor(created);
      },
      () => setFailed(true),
    );
    return () => {
      isWanted = false;
    };
  }, [editor, eager, visits, host]);
  useEffect(() => () => editor?.destroy(), [editor]);
  useLayoutEffect(() => editor?.setText(text), [editor, text]);
  useLayoutEffect(() => editor?.markLine(faultLine), [editor, faultLine]);

  return (
    <div class="te-editor">
      <div ref={mount} />
      {!editor && (
        <textarea
          ref={plain}
          aria-label={label}
          value={text}
          rows={text.split('\n').length}
          spellcheck={false}
          autocapitalize="off"
          onFocus={() => setVisits(visits + 1)}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
      {!editor && hasFailed && (
        <p class="te-muted">The full editor could not be loaded. This plain one works too.</p>
      )}
    </div>
  );
}
