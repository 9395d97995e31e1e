// Colours for code that is only being read. The editor, which is a hundred times the size, loads for writing.

import type { JSX } from 'preact';
import type { InEachLanguage, Language } from '../../../src/core/exercises/language.ts';
import { hangOf } from '../../../src/engines/editor/hang.ts';
import { AS_IS } from '../../host/as-is.ts';

/** The editor's own class for each group of a pattern, in order. */
const CLASSES = ['comment', 'string', 'number', 'variableName tok-definition', 'keyword'];
const TOKENS: InEachLanguage<RegExp> = {
  javascript:
    /(\/\/.*)|('(?:\\.|[^'])*'|"(?:\\.|[^"])*"|`[^`]*`)|\b(\d[\d.]*|true|false)\b|\b(function \w+)|\b(const|let|function|return|if|else|for|of|in|while|break|continue|try|catch|throw|new|typeof|instanceof|null)\b/,
  python:
    /(#.*)|('(?:\\.|[^'])*'|"(?:\\.|[^"])*")|\b(\d[\d.]*|True|False)\b|\b(def \w+)|\b(import|from|global|return|if|elif|else|for|in|is|while|break|continue|try|except|raise|as|and|or|not|lambda|None)\b/,
};

function paint(line: string, language: Language): (JSX.Element | string)[] {
  // Splitting gives the plain text, and then every group of the token that follows it.
  return line.split(TOKENS[language]).flatMap((part: string | undefined, index) => {
    const name = CLASSES[(index % (CLASSES.length + 1)) - 1];
    if (!part || !name) return part ?? [];
    const [keyword, defined] = name.endsWith('definition') ? part.split(/(?= )/) : [];
    const token = <span class={`tok-${name}`}>{defined ?? part}</span>;
    return keyword ? [<span class="tok-keyword">{keyword}</span>, token] : token;
  });
}

interface Props {
  readonly text: string;
  readonly language: Language;
  /** Set where a text area holds the same text for a screen reader. */
  readonly isBackdrop?: boolean;
  readonly faultLine?: number | undefined;
}

export function Highlighted({ text, language, isBackdrop, faultLine }: Props): JSX.Element {
  return (
    <pre translate={AS_IS} class="te-source" aria-hidden={isBackdrop}>
      {text.split('\n').map((line, index) => (
        <span key={index} class={index + 1 === faultLine ? 'cm-fault' : undefined} style={hangOf(line)}>
          {paint(line, language)}
          {'\n'}
        </span>
      ))}
    </pre>
  );
}
