// One file, graded as far as a replay can take it. No score that the file claims is believed.

import { STUDENT_KEY } from '../../../../components/host/student.ts';
import type { Misreading } from '../../../core/rounds/misreading.ts';
import { scoreIn } from '../../../core/rounds/report.ts';
import type { Round } from '../../../core/rounds/round.ts';
import { idOf } from '../../../core/rounds/student-seed.ts';
import { PLACE_KEY } from '../../../core/saved/format.ts';
import type { Outline } from '../../course/outline-types.ts';
import { debuggingIn, engineFor } from '../../work/rerun/code-work.ts';
import { AWAITS_RERUN, type Mark, markFrom, NOT_PLAYED } from '../../work/rerun/mark.ts';
import {
  type CellReview,
  type Definitions,
  distrust,
  type PartReview,
  type Review,
  review,
} from '../../work/review.ts';
import { questionsId } from '../../work/total.ts';
import type { Entries } from '../../work/work-file.ts';
import { fingerprint } from '../marking/fingerprint.ts';
import type { Row } from '../roster/roster.ts';
import { type Sender, senderIn } from './sender.ts';

export interface HandInCell extends CellReview {
  /** Those under today's rules in which a case was finished. */
  readonly rounds: readonly Round<unknown>[];
}

export interface HandIn {
  readonly path: string;
  readonly sender: Sender | undefined;
  /** The same for all of one student's files. It rests on the typed name only where there is no LMS. */
  readonly student: string;
  /** What they typed, which dealt their rounds. Empty if they gave none. */
  readonly name: string;
  /** That name as it may be shown: not at all under anonymous marking. */
  readonly typed: string;
  /** What the row is called. */
  readonly label: string;
  /** Once there is a roster: their row of it, or why they have none. */
  readonly row?: Row;
  readonly unmatched?: string;
  /** The typed name or id is that of somebody else in the roster. */
  readonly namesAnother?: boolean;
  readonly entries: Entries;
  readonly review: Review;
  readonly cells: readonly HandInCell[];
  /** By the column's id. A rerun replaces the mark of its cell. */
  readonly marks: Map<string, Mark>;
  /** By the column's id, each score from earlier rules that is above today's. It is the file's own claim. */
  readonly earlier: ReadonlyMap<string, number>;
  /** Undefined if no case was finished. */
  readonly misread: ReadonlySet<Misreading> | undefined;
  /** Of the work alone, whoever's name is on it. Undefined for a file with no work. */
  readonly fingerprint: string | undefined;
}

export function whose(
  path: string,
  sender: Sender | undefined,
  name: string,
  print = '',
): Pick<HandIn, 'path' | 'sender' | 'student' | 'typed' | 'label'> {
  const student = sender?.key ?? (name ? `name/${idOf(name)}` : `file/${path}/${print}`);
  // An export has the typed name in its file's name too.
  if (sender?.isAnonymous)
    return { path: `${sender.prefix}…`, sender, student, typed: '', label: `Participant ${sender.id}` };
  return { path, sender, student, typed: name, label: sender ? sender.name || sender.id : name || path };
}

const notRead = (why: string): Mark => ({ kind: 'not read', summary: `Not read. ${why}` });
const DAMAGED = notRead('It is damaged, or from a newer release.');

function markCell(each: HandInCell): Mark {
  const { cell, report, isDamaged } = each;
  if (isDamaged) return DAMAGED;
  if (engineFor(each)) return AWAITS_RERUN;
  if (
    !report?.earlier &&
    Object.values(debuggingIn(each)?.trials ?? {}).some(({ calls }) => calls.length > 0)
  )
    return { kind: 'unfinished', summary: 'A trial was begun, and never stopped.' };
  if (!report && each.writing.length > 0) return { kind: 'unfinished', summary: 'Written, and never run.' };
  return markFrom(report, cell.grading !== undefined);
}

function markQuestions({ questions, firstTries }: PartReview): Mark {
  if (questions.some(({ answer }) => answer === 'damaged')) return DAMAGED;
  if (questions.every(({ answer }) => answer === undefined)) return NOT_PLAYED;
  const right = Math.round(firstTries * questions.length);
  return {
    kind: 'scored',
    score: firstTries,
    summary: `${right} of ${questions.length} right at the first try.`,
  };
}

/** Code has none: it is run again. */
function earlierScore(each: CellReview): [string, number][] {
  const scores = each.opened?.records.flatMap(({ report }) => scoreIn(report) ?? []) ?? [];
  const score = Math.max(0, ...scores);
  return each.cell.grading && !engineFor(each) && score > (scoreIn(each.report) ?? 0)
    ? [[each.cell.id, score]]
    : [];
}

export function gradeHandIn(
  path: string,
  claimed: Entries,
  outline: Outline,
  definitions: Definitions,
): HandIn {
  const entries = distrust(claimed, outline, definitions);
  const reviewed = review(entries, outline, definitions);
  const outcomes: (Misreading | undefined)[] = [];
  const cells = reviewed.parts
    .flatMap((part) => part.cells)
    .map((each) => {
      const { cell, opened } = each;
      const rounds = [opened?.current, opened?.best].flatMap((played) => {
        const over =
          (played && definitions.get(cell.widget)?.cases?.(played.work, cell.options))?.filter(
            ({ mark, isPractice }) => mark && !isPractice,
          ) ?? [];
        outcomes.push(...over.map(({ mark, misreading }) => (mark?.passed ? undefined : misreading)));
        return (over[0] && (played?.work as { round?: Round<unknown> } | undefined)?.round) ?? [];
      });
      return { ...each, rounds };
    });
  const work = [...entries].filter(([key]) => key !== STUDENT_KEY && key !== PLACE_KEY);
  const name = reviewed.student.name.trim();
  const print = work.length > 0 ? fingerprint(Object.fromEntries(work)) : undefined;
  return {
    ...whose(path, senderIn(path), name, print),
    name,
    entries,
    review: reviewed,
    // One with no number has no column: it comes before the course, or has left it.
    cells: cells.filter(({ cell }) => cell.number),
    marks: new Map([
      ...cells.map((each) => [each.cell.id, markCell(each)] as const),
      ...reviewed.parts.map((each) => [questionsId(each.part), markQuestions(each)] as const),
    ]),
    earlier: new Map(cells.flatMap(earlierScore)),
    misread: outcomes.length > 0 ? new Set(outcomes.filter((each) => each !== undefined)) : undefined,
    fingerprint: print,
  };
}
