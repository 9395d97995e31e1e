// One file, graded as far as a replay can take it. No score that the file claims is believed.

import { STUDENT_KEY } from '../../../../components/host/student.ts';
import type { Misreading } from '../../../core/rounds/misreading.ts';
import { scoreIn } from '../../../core/rounds/report.ts';
import type { Round } from '../../../core/rounds/round.ts';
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

export interface HandInCell extends CellReview {
  /** Those under today's rules in which a case was finished. */
  readonly rounds: readonly Round<unknown>[];
}

export interface HandIn {
  readonly path: string;
  /** Empty if the student gave none. */
  readonly name: string;
  /** What the row is called: their name, or else Moodle's name for them, or else their file's. */
  readonly label: string;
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

const MOODLE_FOLDER = /([^/]+)_\d+_assignsubmission_[^/]*\//;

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
  return !engineFor(each) && score > (scoreIn(each.report) ?? 0) ? [[each.cell.id, score]] : [];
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
  return {
    path,
    name,
    label: name || MOODLE_FOLDER.exec(path)?.[1] || path,
    entries,
    review: reviewed,
    cells,
    marks: new Map([
      ...cells.map((each) => [each.cell.id, markCell(each)] as const),
      ...reviewed.parts.map((each) => [questionsId(each.part), markQuestions(each)] as const),
    ]),
    earlier: new Map(cells.flatMap(earlierScore)),
    misread: outcomes.length > 0 ? new Set(outcomes.filter((each) => each !== undefined)) : undefined,
    fingerprint: work.length > 0 ? fingerprint(Object.fromEntries(work)) : undefined,
  };
}
