import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Report } from '../../../components/host/host.ts';
import { ReviewView, WritingView } from '../work/ReviewView.tsx';
import { debuggingIn } from '../work/rerun/code-work.ts';
import type { Mark } from '../work/rerun/mark.ts';
import type { Review } from '../work/review.ts';
import { markIn, type Total } from './export/columns.ts';
import type { HandIn } from './intake/hand-in.ts';
import { totalInWords } from './MarkView.tsx';
import type { Remark } from './marking/remarks.ts';

interface Props {
  readonly handIn: HandIn;
  readonly total: Total;
  readonly remarks: readonly Remark[];
  onClose(): void;
  onRemove(): void;
}

function reportFor(mark: Mark): Report | undefined {
  const { kind, summary } = mark;
  if ('score' in mark)
    return { done: true, score: mark.score, summary, ...(kind !== 'scored' && { earlier: true }) };
  return kind === 'not played' ? undefined : { done: kind === 'played', score: 1, summary };
}

/** The review as it stands after any reruns, and without the plan, which is shown first. */
function withMarks(handIn: HandIn): Review {
  const parts = handIn.review.parts.map((part) => ({
    ...part,
    cells: part.cells.map((each) => ({
      ...each,
      report: reportFor(markIn(handIn, each.cell.id)),
      writing: debuggingIn(each) ? [] : each.writing,
    })),
  }));
  return { ...handIn.review, parts };
}

export function StudentView({ handIn, total, remarks, onClose, onRemove }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const { exported } = handIn.review.student;
  const plan = handIn.cells.find(debuggingIn)?.writing ?? [];
  return (
    <dialog ref={dialog} class="student" aria-labelledby="student" closedby="any" onClose={onClose}>
      <header>
        <h2 id="student">{handIn.label}</h2>
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      <p class="aside">
        <b>{totalInWords(total)}</b> · {handIn.path}
        {!handIn.name && ' · no name was typed'}
        {handIn.typed && handIn.typed !== handIn.label && ` · typed “${handIn.typed}”`}
        {exported &&
          ` · exported ${new Date(exported).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })}`}
      </p>
      {remarks.map(({ flag, text }) => (
        <p key={text} class="remark">
          {flag && <small class="flag">{flag}</small>} {text}
        </p>
      ))}
      <section class="work-part">
        <h3>Their plan</h3>
        {plan.length > 0 ? <WritingView writing={plan} /> : <p>No plan was written.</p>}
      </section>
      <ReviewView review={withMarks(handIn)} />
      <button type="button" class="button" onClick={onRemove}>
        Remove this row
      </button>
    </dialog>
  );
}
