// A multiple-choice question, in a lesson or in the `self-check` widget. It fills a `fieldset.te-question`.

import type { JSX } from 'preact';
import { withCode } from './Verbatim.tsx';

export interface Asked {
  readonly prompt: string;
  readonly options: readonly {
    readonly text: string;
    readonly feedback: string;
    readonly correct: boolean;
  }[];
}

interface Props {
  readonly question: Asked;
  readonly answer?: { readonly first: number; readonly choice: number } | undefined;
  readonly isPrediction?: boolean;
}

export const stateOf = ({ question, answer }: Props): string =>
  answer ? (question.options[answer.choice]?.correct ? 'right' : 'wrong') : '';

export function Feedback({ question: { options }, answer, isPrediction }: Props): JSX.Element | null {
  const chosen = answer && options[answer.choice];
  if (!chosen) return null;
  const right = isPrediction || options[answer.first]?.correct ? 'Right.' : 'Right, on a later try.';
  const predicted = isPrediction ? `You predicted “${chosen.text.replaceAll('`', '')}”. ` : '';
  return (
    <>
      <b>
        {chosen.correct
          ? `✓ ${predicted}${right}`
          : `✗ ${predicted}${isPrediction ? 'Not so.' : 'Not quite.'}`}
      </b>{' '}
      {withCode(chosen.feedback)}
    </>
  );
}

/** A prediction's feedback stands at the foot of its cell, so here it has only a `note`. */
export function Question({
  onChoose,
  note,
  ...props
}: Props & { onChoose?(choice: number): void; note?: string }): JSX.Element {
  const { question, answer, isPrediction } = props;
  return (
    <>
      <legend>
        {isPrediction && <span class="eyebrow">Predict</span>} {withCode(question.prompt)}
      </legend>
      <div>
        {question.options.map(({ text, correct }, index) => (
          <button
            key={text}
            type="button"
            aria-pressed={answer?.choice === index}
            data-verdict={correct ? 'right' : 'wrong'}
            onClick={() => onChoose?.(index)}
          >
            <span>{withCode(text)}</span>
          </button>
        ))}
      </div>
      <p role="status">{isPrediction ? note : <Feedback {...props} />}</p>
    </>
  );
}
