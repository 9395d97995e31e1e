import type { Outline, OutlineCell, OutlinePart } from '../../course/outline-types.ts';
import { questionsId, totalOf } from '../../work/total.ts';
import type { HandIn } from '../intake/hand-in.ts';
import { isUnknown, type Mark, NOT_PLAYED } from '../marking/mark.ts';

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

/** `counted` has the ids of the columns that are worth a point each. */
export function totalFor(handIn: HandIn, counted: ReadonlySet<string>): Total {
  const marks = [...counted].map((id) => markIn(handIn, id));
  const taking = (unknown: number): number =>
    totalOf(marks.map((mark) => (mark.kind === 'scored' ? mark.score : isUnknown(mark) ? unknown : 0)));
  return { least: taking(0), most: taking(1), unknown: marks.find(isUnknown)?.kind };
}
