import type { Outline, OutlineCell, OutlinePart } from '../../course/outline-types.ts';
import { isUnknown, type Mark, NOT_PLAYED } from '../../work/rerun/mark.ts';
import type { Rerun } from '../../work/rerun/rerun-cell.ts';
import { questionsId, totalOf } from '../../work/total.ts';
import type { HandIn } from '../intake/hand-in.ts';

/** A cell, or a lesson's set of questions. */
export interface Column {
  readonly id: string;
  readonly part: OutlinePart;
  /** Such as "2.1", or "Q2" for lesson 2's questions. */
  readonly short: string;
  readonly label: string;
  readonly isGraded: boolean;
}

export const shortName = ({ number, label }: OutlineCell): string => number ?? label;

export function columnsOf(outline: Outline): Column[] {
  return outline.flatMap((part) => {
    // The home page's trial has no number: it comes before the course.
    const cells = part.cells
      .filter(({ number }) => number)
      .map((cell) => ({
        id: cell.id,
        part,
        short: shortName(cell),
        label: cell.label,
        isGraded: cell.grading !== undefined,
      }));
    const short = `Q${part.number}`;
    const label = `${short} Lesson ${part.number}’s questions, first tries`;
    return part.questions.length > 0
      ? [...cells, { id: questionsId(part), part, short, label, isGraded: true }]
      : cells;
  });
}

export const markIn = ({ marks }: HandIn, id: string): Mark => marks.get(id) ?? NOT_PLAYED;

export interface Total {
  readonly least: number;
  readonly most: number;
  /** Why the two differ, if they do. */
  readonly unknown: Mark['kind'] | undefined;
}

export interface Counting {
  /** The ids of the columns that are worth a point each. */
  readonly counted: ReadonlySet<string>;
  /** Whether a score from earlier rules counts, where it is the higher. */
  readonly countsEarlier?: boolean;
}

/** The table shows the score that counts. */
export function shownMark(handIn: HandIn, id: string, { countsEarlier }: Counting): Mark {
  const score = countsEarlier && handIn.earlier.get(id);
  return score ? { kind: 'earlier rules', score, summary: 'Under earlier rules.' } : markIn(handIn, id);
}

export function totalFor(handIn: HandIn, { counted, countsEarlier }: Counting): Total {
  const marks = [...counted].map((id) => markIn(handIn, id));
  const earlier = [...counted].map((id) => (countsEarlier && handIn.earlier.get(id)) || 0);
  const taking = (unknown: number): number =>
    totalOf(
      marks.map((mark, at) =>
        Math.max(earlier[at] ?? 0, mark.kind === 'scored' ? mark.score : isUnknown(mark) ? unknown : 0),
      ),
    );
  return { least: taking(0), most: taking(1), unknown: marks.find(isUnknown)?.kind };
}

export const awaitingRerun = (handIns: readonly HandIn[]): (Rerun & { handIn: HandIn })[] =>
  handIns.flatMap((handIn) =>
    handIn.cells
      .filter(({ cell }) => markIn(handIn, cell.id).kind === 'not rerun')
      .map((review) => ({ handIn, entries: handIn.entries, review })),
  );
