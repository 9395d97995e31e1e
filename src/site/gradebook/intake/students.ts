// Several files from one student. Each keeps its row, and the latest speaks for them.
import type { HandIn } from './hand-in.ts';

const exported = ({ review }: HandIn): string => review.student.exported ?? '';

/** Each student's files, from the earliest export to the latest. */
export const filesByStudent = (handIns: readonly HandIn[]): Map<string, HandIn[]> =>
  Map.groupBy(
    handIns.toSorted((left, right) => exported(left).localeCompare(exported(right))),
    ({ student }) => student,
  );

export const oneForEachStudent = (handIns: readonly HandIn[]): HandIn[] =>
  [...filesByStudent(handIns).values()].flatMap((files) => files.slice(-1));
