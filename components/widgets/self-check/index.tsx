import type { JSX } from 'preact';
import { Question, stateOf } from '../../controls/Question.tsx';
import { defineWidget, type ViewProps } from '../../host/define-widget.tsx';
import { answerTo, work as definition, lessonFor, type Work } from './work.ts';

/** It has no Reset: any answer can be changed, and a reset would pass a second try off as a first. */
function SelfCheck({ cell, work, save }: ViewProps<Work>): JSX.Element {
  const lesson = lessonFor(cell.options);
  const report = definition.assess(work, cell);
  return (
    <>
      <p class="te-label">{lesson?.title}</p>
      {lesson?.questions.map((question) => {
        const [{ key }, answer] = [question, answerTo(work, question)];
        const choose = (choice: number): void =>
          save({
            answers: [
              ...work.answers.filter((each) => each !== answer),
              { key, first: answer?.first ?? choice, choice },
            ],
          });
        return (
          <fieldset key={key} class="te-question" data-state={stateOf({ question, answer })}>
            <Question question={question} answer={answer} onChoose={choose} />
          </fieldset>
        );
      })}
      {report?.done && <p class="te-note te-task">{report.summary}</p>}
    </>
  );
}

export default defineWidget('self-check', definition, SelfCheck);
