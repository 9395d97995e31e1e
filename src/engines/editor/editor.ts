// Built on its own as engines/editor.js, and loaded only when a reader starts to edit.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { StateEffect, StateField, Transaction } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { breakPoints } from './break-points.ts';
import { hangingIndent } from './hanging-indent.ts';
import { theme } from './theme.ts';

export interface EditorOptions {
  readonly parent: HTMLElement;
  readonly text: string;
  readonly language: 'python' | 'javascript';
  readonly label: string;
  readonly onChange: (text: string) => void;
  /** Shift+Enter, as in every cell of the course. */
  readonly onRun: () => void;
}

/** A line at fault, counted from 1, and any words to show under it. */
export interface Note {
  readonly line: number;
  readonly text?: string;
}

export interface Editor {
  setText(text: string): void;
  /** They follow their lines through later edits. */
  showNotes(notes: readonly Note[]): void;
  /** Selects part of the text, and scrolls to it. */
  reveal(anchor: number, head: number): void;
  focus(anchor: number, head: number): void;
  destroy(): void;
}

const setNotes = StateEffect.define<DecorationSet>();
const shownNotes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (notes, { effects, changes }) =>
    effects.find((each) => each.is(setNotes))?.value ?? notes.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function createEditor({ parent, text, language, label, onChange, onRun }: EditorOptions): Editor {
  function run(): boolean {
    onRun();
    return true;
  }
  const view = new EditorView({
    parent,
    doc: text,
    extensions: [
      language === 'python' ? pythonLanguage : javascriptLanguage,
      indentUnit.of(language === 'python' ? '    ' : '  '),
      lineNumbers(),
      EditorView.lineWrapping,
      breakPoints,
      hangingIndent,
      theme,
      history(),
      indentOnInput(),
      bracketMatching(),
      // Classes, not colours: the page's own tokens then cover light and dark.
      syntaxHighlighting(classHighlighter),
      shownNotes,
      // Tab is left alone, so that the keyboard can always leave the editor.
      keymap.of([{ key: 'Shift-Enter', run }, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote)))
          onChange(state.doc.toString());
      }),
    ],
  });
  return {
    setText(insert) {
      const { doc } = view.state;
      if (insert === doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: doc.length, insert },
        annotations: Transaction.remote.of(true),
      });
    },
    showNotes(notes) {
      const { doc } = view.state;
      const marks = [...new Set(notes.map(({ line }) => line))]
        .filter((line) => Number.isInteger(line) && line >= 1 && line <= doc.lines)
        .map((line) => {
          const said = notes.filter((note) => note.line === line).map((note) => note.text);
          return Decoration.line({ class: 'cm-fault', attributes: { 'data-note': said.join('\n') } }).range(
            doc.line(line).from,
          );
        });
      view.dispatch({ effects: setNotes.of(Decoration.set(marks, true)) });
    },
    reveal(anchor, head) {
      this.focus(anchor, head);
      view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main, { y: 'center' }) });
    },
    focus(anchor, head) {
      const { length } = view.state.doc;
      view.dispatch({ selection: { anchor: Math.min(anchor, length), head: Math.min(head, length) } });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
