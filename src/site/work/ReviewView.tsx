import type { JSX } from 'preact';
import { AS_IS } from '../../../components/host/as-is.ts';
import type { CellReview, QuestionReview, Review } from './review.ts';

const MARKS = { pass: '✓', fail: '✗', part: '◐', open: '…', none: '–' } as const;
const plain = (text: string): string => text.replaceAll('`', '');

function Row({
  mark,
  title,
  children,
}: {
  mark: keyof typeof MARKS;
  title: string;
  children: JSX.Element;
}): JSX.Element {
  return (
    <li data-mark={mark}>
      <i aria-hidden="true">{MARKS[mark]}</i>
      <b>{title}</b>
      {children}
    </li>
  );
}

function markFor(report: CellReview['report']): keyof typeof MARKS {
  if (!report) return 'none';
  if (!report.done) return 'open';
  if (report.score === 1 && !report.earlier) return 'pass';
  return report.score > 0 || report.ungraded ? 'part' : 'fail';
}

export function WritingView({ writing }: Pick<CellReview, 'writing'>): JSX.Element {
  return (
    <>
      {writing.map(({ question, answer, isCode }) =>
        isCode ? (
          <details key={question}>
            <summary>{question}</summary>
            <pre translate={AS_IS}>{answer}</pre>
          </details>
        ) : (
          <p key={question}>
            {question} <q>{answer}</q>
          </p>
        ),
      )}
    </>
  );
}

function CellRow({ cell, report, writing, isBegun }: CellReview): JSX.Element {
  return (
    <Row mark={markFor(report)} title={cell.label}>
      <div>
        {report?.summary ?? (writing.length > 0 ? '' : isBegun ? 'Begun, and not finished.' : 'Not played.')}
        <WritingView writing={writing} />
      </div>
    </Row>
  );
}

function QuestionRow({ question, answer }: QuestionReview): JSX.Element {
  const title = plain(question.prompt);
  if (typeof answer !== 'object') {
    return (
      <Row mark="none" title={title}>
        <div>The question has changed since it was answered.</div>
      </Row>
    );
  }
  const { choice, first } = answer;
  const said = (option: number): string =>
    `${option === question.correct ? 'Right' : 'Wrong'}: ${plain(question.options[option] ?? '')}`;
  return (
    <Row
      mark={first === question.correct ? 'pass' : choice === question.correct ? 'part' : 'fail'}
      title={title}
    >
      <div>
        {first !== choice && <div>{`First try. ${said(first)}`}</div>}
        {first !== choice && 'Latest. '}
        {said(choice)}
      </div>
    </Row>
  );
}

interface Props {
  readonly review: Review;
  /** Absent for a file, which is only looked at. */
  readonly onReset?: ((slug: string, title: string) => void) | undefined;
}

export function ReviewView({ review, onReset }: Props): JSX.Element {
  return (
    <>
      {review.parts.map(({ part, cells, questions }) => {
        const answered = questions.filter(({ answer }) => answer !== undefined && answer !== 'damaged');
        return (
          <section key={part.slug} class="work-part">
            <header>
              <h3>{part.title}</h3>
              {onReset && (
                <button
                  type="button"
                  class="button"
                  aria-label={`Reset ${part.title}`}
                  onClick={() => onReset(part.slug, part.title)}
                >
                  Reset
                </button>
              )}
            </header>
            <ul>
              {cells
                .filter(({ cell, report, writing }) => !cell.former || report || writing.length > 0)
                .map((each) => (
                  <CellRow key={each.cell.id} {...each} />
                ))}
              {answered.map((each) => (
                <QuestionRow key={each.question.id} {...each} />
              ))}
            </ul>
            {questions.length > 0 && <p>{`${answered.length} of ${questions.length} questions answered.`}</p>}
          </section>
        );
      })}
    </>
  );
}
