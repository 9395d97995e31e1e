// On a phone most lines wrap. In Python, a wrapped part that began at the margin would read as another block.
import { countColumn, type EditorState } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

const HANG = 2;
/** Beyond this, a narrow editor would have no room left for the text. */
const DEEPEST = 12;

function indents({ doc, tabSize }: EditorState): DecorationSet {
  return Decoration.set(
    Array.from({ length: doc.lines }, (_, index) => {
      const { from, text } = doc.line(index + 1);
      const depth = Math.min(countColumn(text, tabSize, Math.max(0, text.search(/\S/))), DEEPEST);
      return Decoration.line({ attributes: { style: `text-indent:${depth + HANG}ch hanging` } }).range(from);
    }),
  );
}

export const hangingIndent = EditorView.decorations.compute(['doc'], indents);
